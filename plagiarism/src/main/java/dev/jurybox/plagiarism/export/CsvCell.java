package dev.jurybox.plagiarism.export;

/** Writes a user's text so that a spreadsheet takes it for text. */
public final class CsvCell {
  private CsvCell() {}

  /** Defused, and quoted if it needs to be. */
  public static String of(String given) {
    String text = defused(given);
    for (int i = 0; i < text.length(); i++) {
      if (",;\"\n\r\t".indexOf(text.charAt(i)) >= 0) {
        return '"' + text.replace("\"", "\"\"") + '"';
      }
    }
    return text;
  }

  /** Text that a spreadsheet would run as a formula gets an apostrophe; no other is changed. */
  public static String defused(String text) {
    String start = text.stripLeading();
    return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + text : text;
  }
}
