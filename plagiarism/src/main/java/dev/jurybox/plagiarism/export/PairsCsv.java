package dev.jurybox.plagiarism.export;

import dev.jurybox.plagiarism.review.Findings;
import dev.jurybox.plagiarism.score.Pair;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;

/** The pairs as {@code problem,a,b,score,flagged}, best first. */
public final class PairsCsv {
  private PairsCsv() {}

  public static void write(Findings findings, double threshold, Writer out) throws IOException {
    out.write("problem,a,b,score,flagged\n");
    for (Pair pair : findings.pairs()) {
      out.write(
          String.join(
              ",",
              cell(pair.problem()),
              cell(pair.a().author()),
              cell(pair.b().author()),
              fourPlaces(pair.score()),
              pair.isFlagged(threshold) + "\n"));
    }
  }

  /** A formatter would take longer over a large set than scoring it does. */
  private static String fourPlaces(double score) {
    return BigDecimal.valueOf(Math.round(score * 10_000), 4).toPlainString();
  }

  /** A name that a spreadsheet would run as a formula gets an apostrophe; no other is changed. */
  private static String cell(String name) {
    String start = name.stripLeading();
    String text = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + name : name;
    for (int i = 0; i < text.length(); i++) {
      if (",;\"\n\r\t".indexOf(text.charAt(i)) >= 0) {
        return '"' + text.replace("\"", "\"\"") + '"';
      }
    }
    return text;
  }
}
