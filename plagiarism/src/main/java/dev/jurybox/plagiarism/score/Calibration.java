package dev.jurybox.plagiarism.score;

import dev.jurybox.plagiarism.syntax.Hash;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Turns likeness into a score, by how alike unrelated solutions of the same problem get. */
final class Calibration {
  private static final int SAMPLE = 4000;
  private static final double QUANTILE = 0.9;
  private static final double PRIOR = 0.1;
  private static final double PRIOR_AUTHORS = 4;
  private static final double GAIN = 1;
  private static final double MARGIN = 0.25;

  private record Sampled(double likeness, double votes) {}

  private final List<Sampled> sample = new ArrayList<>();
  private final double usual;
  private final double bar;

  Calibration(Weights weights, float[] votes) {
    Cohort cohort = weights.cohort;
    var overlap = new Overlap(weights);
    int count = cohort.submissions;
    int partners = Math.min(count - 1, Math.ceilDiv(SAMPLE, count));
    for (int one = 0; one < count; one++) {
      for (int step = 0; step < partners; step++) {
        int other =
            partners == count - 1
                ? (one + 1 + step) % count
                : Math.floorMod(Hash.of(one, step), count);
        if (cohort.comparable(one, other)) {
          sample.add(new Sampled(overlap.of(one, other).likeness(), votes[one] * votes[other]));
        }
      }
    }
    sample.sort(Comparator.comparingDouble(Sampled::likeness));
    double trust = Math.max(0, weights.voters - 2);
    usual = (trust * quantile() + PRIOR_AUTHORS * PRIOR) / (trust + PRIOR_AUTHORS);
    bar = Math.min(0.9, GAIN * usual + MARGIN * (1 - usual));
  }

  private double quantile() {
    double left = QUANTILE * sample.stream().mapToDouble(Sampled::votes).sum();
    for (Sampled pair : sample) {
      left -= pair.votes();
      if (left <= 0) {
        return pair.likeness();
      }
    }
    return PRIOR;
  }

  double score(double likeness) {
    double half = Pair.DEFAULT_THRESHOLD;
    return likeness < bar
        ? half * likeness / bar
        : half + (1 - half) * (likeness - bar) / (1 - bar);
  }

  /** The scores of pairs picked evenly from the whole cohort. */
  double[] sampledScores() {
    return sample.stream().mapToDouble(pair -> score(pair.likeness())).toArray();
  }
}
