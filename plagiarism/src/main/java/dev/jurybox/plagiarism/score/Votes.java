package dev.jurybox.plagiarism.score;

import dev.jurybox.plagiarism.source.Progress;
import java.util.Arrays;
import java.util.TreeMap;

/** Shares one vote among submissions that are near copies of each other. */
final class Votes {
  private static final double FROM = 0.3;
  private static final double TO = 0.7;
  private static final double POWER = 1;

  private Votes() {}

  /** One vote for each submission. */
  static float[] equal(Cohort cohort) {
    float[] votes = new float[cohort.size()];
    Arrays.fill(votes, 1);
    return votes;
  }

  static float[] shared(Weights weights, int[][] candidates) throws InterruptedException {
    Cohort cohort = weights.cohort;
    // By pair of authors, so that many attempts weigh no more than one.
    var closest = new TreeMap<Long, Double>();
    var overlap = new Overlap(weights);
    for (int one = 0; one < cohort.submissions; one++) {
      Progress.checkCancelled();
      for (int other : candidates[one]) {
        double kinship =
            other < cohort.submissions
                ? (overlap.of(one, other).likeness() - FROM) / (TO - FROM)
                : 0;
        if (kinship > 0) {
          closest.merge(
              ((long) cohort.authors[one] << 32) | cohort.authors[other],
              Math.min(1, kinship),
              Math::max);
        }
      }
    }
    double[] kin = new double[cohort.size()];
    closest.forEach((authors, kinship) -> {
      kin[(int) (authors >> 32)] += kinship;
      kin[authors.intValue()] += kinship;
    });
    float[] votes = new float[cohort.size()];
    for (int entry = 0; entry < votes.length; entry++) {
      votes[entry] = (float) Math.pow(1 + kin[cohort.authors[entry]], -POWER);
    }
    return votes;
  }
}
