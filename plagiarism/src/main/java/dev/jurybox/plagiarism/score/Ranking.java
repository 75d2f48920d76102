package dev.jurybox.plagiarism.score;

import dev.jurybox.plagiarism.source.Progress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;

/**
 * The scored pairs of one problem in one language.
 *
 * @param pairs one for each pair of authors, in no order; a large cohort's lowest are left out
 */
public record Ranking(List<Pair> pairs, Distribution distribution) {
  /**
   * Compares submissions with each other and with the references among them.
   *
   * @param finished called once for each submission
   */
  public static Ranking of(List<Entry> entries, Habits habits, Runnable finished)
      throws InterruptedException {
    var cohort = new Cohort(entries, habits);
    var byHeads = new Weights(cohort, Votes.equal(cohort));
    int[][] candidates = Candidates.of(byHeads);
    float[] votes = Votes.shared(new Likenesses(byHeads, candidates));
    var weights = new Weights(cohort, votes);
    var likenesses = new Likenesses(weights, candidates);
    var calibration = new Calibration(weights, votes, likenesses);
    List<Pair> pairs = pairs(likenesses, calibration, new Overlap(weights), finished);
    return new Ranking(pairs, distribution(cohort, pairs, calibration));
  }

  private static List<Pair> pairs(
      Likenesses likenesses, Calibration calibration, Overlap overlap, Runnable finished)
      throws InterruptedException {
    Cohort cohort = likenesses.cohort;
    var shortlist = new Shortlist();
    // An author's attempts stand together, so the best pairs are known when the last one is done.
    var byOtherAuthor = new HashMap<Integer, Pair>();
    for (int one = 0; one < cohort.submissions; one++) {
      Progress.checkCancelled();
      Entry a = cohort.entries.get(one);
      for (int i = 0; i < likenesses.others[one].length; i++) {
        int other = likenesses.others[one][i];
        Entry b = cohort.entries.get(other);
        double score = calibration.score(likenesses.values[one][i], cohort.shorter(one, other));
        if (shortlist.admits(score)) {
          var pair =
              new Pair(
                  a.submission(),
                  b.submission(),
                  score,
                  overlap.of(one, other).evidence(),
                  a.isTooShort() || b.isTooShort());
          byOtherAuthor.merge(cohort.authors[other], pair, Pair::closer);
        }
      }
      if (cohort.isAuthorsLast(one)) {
        byOtherAuthor.values().forEach(shortlist::add);
        byOtherAuthor.clear();
      }
      finished.run();
    }
    return shortlist.pairs();
  }

  private static Distribution distribution(
      Cohort cohort, List<Pair> pairs, Calibration calibration) {
    long[] counts = new long[Distribution.BINS];
    pairs.forEach(pair -> counts[Distribution.bin(pair.score())]++);
    long all = cohort.authorCount() * (cohort.authorCount() - 1L) / 2;
    long unlisted = all - pairs.stream().filter(pair -> !pair.b().reference()).count();
    double[] sampled = calibration.sampledScores();
    // The unlisted pairs are taken to be like the lowest of the sample.
    int lowest = (int) Math.ceilDiv(sampled.length * unlisted, Math.max(1, all));
    for (int i = 0; i < lowest; i++) {
      counts[Distribution.bin(sampled[i])] += unlisted * (i + 1) / lowest - unlisted * i / lowest;
    }
    return new Distribution(Arrays.stream(counts).boxed().toList());
  }
}
