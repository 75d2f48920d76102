package dev.jurybox.server.portal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.safety.Cleaner;
import org.jsoup.safety.Safelist;

/** Turns a statement into HTML that can do nothing but be read. Its formulas stay as TeX. */
final class StatementText {
  private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
  private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder().extensions(EXTENSIONS).build();

  /** Code first, in which a dollar is a dollar; then an escaped dollar; then the formulas. */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "(?s)(?<code>```.*?```|`[^`\\n]+`)|(?<dollar>\\\\\\$)|\\$\\$\\$[^$`]+\\$\\$\\$|\\$\\$[^`]+?\\$\\$"
              + "|\\$(?:[^$`\\\\\\n]++|\\\\.|\\n(?!\\s*\\n))++\\$|\\\\\\([^`\\n]+?\\\\\\)");

  private static final Pattern STAND_IN = Pattern.compile("\uE000(\\d{1,6})\uE001");

  private static final Safelist ALLOWED =
      Safelist.relaxed()
          .addTags("hr", "figure", "figcaption", "center", "tt", "kbd", "var", "samp", "del", "s")
          .addAttributes("td", "align")
          .addAttributes("th", "align")
          .removeProtocols("img", "src", "http", "https");

  private StatementText() {}

  /** {@code figures} gives the address of a picture, by the path that the statement has for it. */
  static String ofMarkdown(String markdown, UnaryOperator<String> figures) {
    // Markdown would take a formula's underscores, stars and backslashes for its own.
    List<String> kept = new ArrayList<>();
    String prose =
        SPECIAL
            .matcher(markdown.replace("\uE000", ""))
            .replaceAll(found -> {
              if (found.group("code") != null) {
                return Matcher.quoteReplacement(found.group());
              }
              kept.add(
                  found.group("dollar") != null
                      ? "<span>$</span>"
                      : Entities.escape(found.group()));
              return "\uE000" + (kept.size() - 1) + "\uE001";
            });
    String html =
        STAND_IN
            .matcher(RENDERER.render(PARSER.parse(prose)))
            .replaceAll(found -> {
              int index = Integer.parseInt(found.group(1));
              return index < kept.size() ? Matcher.quoteReplacement(kept.get(index)) : "";
            });
    return ofHtml(html, figures);
  }

  static String ofHtml(String html, UnaryOperator<String> figures) {
    Document clean = new Cleaner(ALLOWED).clean(Jsoup.parse(html));
    for (Element picture : clean.select("img")) {
      String source = picture.attr("src");
      picture.attr("src", source.startsWith("data:image/") ? source : figures.apply(source));
    }
    // The page has the title already.
    Element first = clean.body().firstElementChild();
    if (first != null && first.nameIs("h1") && clean.select("h1").size() == 1) {
      first.remove();
    }
    clean.outputSettings().prettyPrint(false);
    return clean.body().html();
  }
}
