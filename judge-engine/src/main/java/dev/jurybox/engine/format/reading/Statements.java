package dev.jurybox.engine.format.reading;

import dev.jurybox.engine.format.tree.Entry;
import dev.jurybox.engine.problem.Handout.Markup;
import dev.jurybox.engine.problem.Handout.Statement;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Finds statements by their usual names: problem.md, problem.en.tex, problem_zh.md. */
public final class Statements {
  private static final Pattern NAME =
      Pattern.compile("(?i)(?:problem|statement)(?:[._-]([a-z]{2,3}(?:[_-][a-z0-9]+)?))?");
  private static final Map<String, Markup> MARKUPS =
      Map.of(
          "pdf",
          Markup.PDF,
          "md",
          Markup.MARKDOWN,
          "html",
          Markup.HTML,
          "tex",
          Markup.TEX,
          "txt",
          Markup.TEXT);

  private Statements() {}

  public static boolean isStatement(Entry file) {
    return !file.isFolder()
        && MARKUPS.containsKey(file.extension())
        && NAME.matcher(file.baseName()).matches();
  }

  /** The statements in a folder; {@code markdown} edits the text of those in Markdown. */
  public static List<Statement> in(Entry folder, Reading reading, UnaryOperator<String> markdown) {
    return folder.children().stream()
        .filter(Statements::isStatement)
        .flatMap(file ->
            read(
                file,
                NAME.matcher(file.baseName()).replaceAll("$1").replace('_', '-'),
                reading,
                markdown)
                .stream())
        .toList();
  }

  /** Text is stored as UTF-8. A file of an unknown kind gives nothing. */
  public static Optional<Statement> read(
      Entry file, String language, Reading reading, UnaryOperator<String> markdown) {
    return Optional.ofNullable(MARKUPS.get(file.extension()))
        .map(markup ->
            new Statement(
                language,
                markup,
                switch (markup) {
                  case PDF -> reading.store(file);
                  case MARKDOWN -> reading.store(markdown.apply(Reading.text(file)));
                  case HTML, TEX, TEXT -> reading.store(Reading.text(file));
                }));
  }
}
