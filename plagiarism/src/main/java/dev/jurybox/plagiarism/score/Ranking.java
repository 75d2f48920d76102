package dev.jurybox.plagiarism.score;

import dev.jurybox.plagiarism.source.Progress;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;

/**
 * The scored pairs of one problem in one language.
 *
 * @param pairs one for each pair of authors, in no order; a large cohort's lowest are left out
 */
public record Ranking(List<Pair> pairs, Distribution distribution) {
  private static final int LISTED_UNFLAGGED = 50_000;
  private static final double PASSES = 1;

  /**
   * Compares submissions with each other and with the references among them.
   *
   * @param finished called once for each submission
   */
  public static Ranking of(List<Entry> entries, Habits habits, Runnable finished)
      throws InterruptedException {
    var cohort = new Cohort(entries, habits);
    float[] votes = Votes.equal(cohort);
    var weights = new Weights(cohort, votes);
    int[][] candidates = Candidates.of(weights);
    for (int pass = 0; pass < PASSES; pass++) {
      votes = Votes.shared(weights, candidates);
      weights = new Weights(cohort, votes);
    }
    var calibration = new Calibration(weights, votes);
    var overlap = new Overlap(weights);
    var best = new HashMap<Long, Pair>();
    for (int one = 0; one < cohort.submissions; one++) {
      Progress.checkCancelled();
      Entry a = cohort.entries.get(one);
      for (int other : candidates[one]) {
        Entry b = cohort.entries.get(other);
        double score = rounded(calibration.score(overlap.of(one, other).likeness()));
        var pair =
            new Pair(
                a.submission(),
                b.submission(),
                score,
                overlap.evidence(),
                a.isTooShort() || b.isTooShort());
        best.merge(
            (long) cohort.authors[one] * cohort.size() + cohort.authors[other], pair, Pair::closer);
      }
      finished.run();
    }
    List<Pair> pairs = listed(best.values());
    return new Ranking(pairs, distribution(cohort, pairs, calibration));
  }

  /** To the four places that are exported, so that a file and the screen flag the same pairs. */
  private static double rounded(double score) {
    return Math.round(score * 10_000) / 10_000.0;
  }

  private static List<Pair> listed(Collection<Pair> all) {
    if (all.size() <= LISTED_UNFLAGGED) {
      return List.copyOf(all);
    }
    double[] scores = all.stream().mapToDouble(Pair::score).sorted().toArray();
    double lowest = Math.min(Pair.DEFAULT_THRESHOLD, scores[scores.length - LISTED_UNFLAGGED]);
    return all.stream().filter(pair -> pair.score() >= lowest).toList();
  }

  private static Distribution distribution(
      Cohort cohort, List<Pair> pairs, Calibration calibration) {
    long[] counts = new long[Distribution.BINS];
    pairs.forEach(pair -> counts[Distribution.bin(pair.score())]++);
    long authors = cohort.authors[cohort.submissions - 1] + 1L;
    long unlisted =
        authors * (authors - 1) / 2 - pairs.stream().filter(pair -> !pair.b().reference()).count();
    double[] sampled = calibration.sampledScores();
    // The sample is in order, and the unlisted pairs are taken to be the lowest of it.
    int lowest = (int) (sampled.length * unlisted / Math.max(1, authors * (authors - 1) / 2));
    for (int i = 0; i < lowest; i++) {
      counts[Distribution.bin(sampled[i])] += unlisted * (i + 1) / lowest - unlisted * i / lowest;
    }
    return new Distribution(Arrays.stream(counts).boxed().toList());
  }
}
