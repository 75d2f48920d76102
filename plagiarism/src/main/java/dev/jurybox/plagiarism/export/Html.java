package dev.jurybox.plagiarism.export;

import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Builds a page in which all that is not markup is escaped. */
public final class Html {
  private final StringBuilder page = new StringBuilder();

  /** Adds markup that is a constant of this program. */
  public Html markup(String trusted) {
    page.append(trusted);
    return this;
  }

  public Html text(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '&' -> page.append("&amp;");
        case '<' -> page.append("&lt;");
        case '>' -> page.append("&gt;");
        case '"' -> page.append("&quot;");
        default -> page.append(c);
      }
    }
    return this;
  }

  public Html element(String tag, String text) {
    return markup("<" + tag + ">").text(text).markup("</" + tag + ">\n");
  }

  /** Adds a heading and a list, unless there are no items. */
  public Html list(String heading, List<String> items) {
    if (!items.isEmpty()) {
      element("h3", heading).markup("<ul>");
      items.forEach(item -> element("li", item));
      markup("</ul>");
    }
    return this;
  }

  Html row(String cellTag, String... cells) {
    markup("<tr>");
    for (String cell : cells) {
      element(cellTag, cell);
    }
    return markup("</tr>");
  }

  /** Writes out what was added so far, so that a long report is never held whole. */
  public void flush(Writer out) throws IOException {
    out.append(page);
    page.setLength(0);
  }
}
