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
              CsvCell.of(pair.problem()),
              CsvCell.of(pair.a().author()),
              CsvCell.of(pair.b().author()),
              fourPlaces(pair.score()),
              pair.isFlagged(threshold) + "\n"));
    }
  }

  /** A formatter would take longer over a large set than scoring it does. */
  private static String fourPlaces(double score) {
    return BigDecimal.valueOf(Math.round(score * 10_000), 4).toPlainString();
  }
}
