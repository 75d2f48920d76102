package dev.jurybox.plagiarism.score;

import dev.jurybox.plagiarism.fingerprint.Channel;
import dev.jurybox.plagiarism.fingerprint.Fingerprint;
import java.util.Arrays;
import java.util.OptionalDouble;

/** Measures what one entry of a cohort shares with others, one after another. For one thread. */
final class Overlap {
  private static final double W_RUNS = 1;
  private static final double W_TREE = 1;
  private static final double W_FLOW = 1;
  private static final double W_WORD = 1;
  private static final double LEAN = 0.5;
  private static final double DAMP = 3;
  private static final double BONUS = 0;
  private static final double MEAN = 1;

  private final Weights weights;
  private final Cohort cohort;
  private final byte[] held;
  private final float[] common = new float[Channel.COUNT];
  private int one = -1;
  private int other;

  Overlap(Weights weights) {
    this.weights = weights;
    cohort = weights.cohort;
    held = new byte[cohort.features()];
  }

  /** Compares two entries. It is quickest when the first stays the same from call to call. */
  Overlap of(int first, int second) {
    if (first != one) {
      hold(first);
    }
    other = second;
    Arrays.fill(common, 0);
    int[] features = cohort.shared[second];
    byte[] strengths = cohort.strengths[second];
    for (int i = 0; i < features.length; i++) {
      int feature = features[i];
      if (held[feature] != 0) {
        common[cohort.channels[feature]] +=
            weights.ofFeature[feature] * Math.min(held[feature], strengths[i]);
      }
    }
    return this;
  }

  private void hold(int entry) {
    if (one >= 0) {
      for (int feature : cohort.shared[one]) {
        held[feature] = 0;
      }
    }
    one = entry;
    for (int i = 0; i < cohort.shared[one].length; i++) {
      held[cohort.shared[one][i]] = cohort.strengths[one][i];
    }
  }

  /** From 0 to 1, before calibration. */
  double likeness() {
    double runs = share(Channel.RUNS, DAMP);
    double structure =
        !haveTrees()
            ? runs
            : Math.pow(
                (W_RUNS * Math.pow(runs, MEAN)
                        + W_TREE * Math.pow(share(Channel.SUBTREES, DAMP), MEAN)
                        + W_FLOW * Math.pow(share(Channel.FLOW, DAMP), MEAN))
                    / (W_RUNS + W_TREE + W_FLOW),
                1 / MEAN);
    double word = share(Channel.WORDING, DAMP);
    return BONUS > 0
        ? structure + BONUS * word * (1 - structure)
        : (3 * structure + W_WORD * word) / (3 + W_WORD);
  }

  Evidence evidence() {
    return new Evidence(
        fingerprint(one).isIdenticalTo(fingerprint(other)),
        share(Channel.RUNS, 0),
        haveTrees()
            ? OptionalDouble.of((share(Channel.SUBTREES, 0) + share(Channel.FLOW, 0)) / 2)
            : OptionalDouble.empty(),
        share(Channel.WORDING, 0));
  }

  private boolean haveTrees() {
    return fingerprint(one).hasTree() && fingerprint(other).hasTree();
  }

  private Fingerprint fingerprint(int entry) {
    return cohort.entries.get(entry).fingerprint();
  }

  private double share(Channel channel, double doubt) {
    double shared = common[channel.index()];
    if (shared == 0) {
      return 0;
    }
    double a = weights.totals[one][channel.index()];
    double b = weights.totals[other][channel.index()];
    return Math.min(
        1, shared / (Math.pow(Math.min(a, b), 1 - LEAN) * Math.pow(Math.max(a, b), LEAN) + doubt));
  }
}
