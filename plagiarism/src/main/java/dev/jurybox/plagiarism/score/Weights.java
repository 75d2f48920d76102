package dev.jurybox.plagiarism.score;

import dev.jurybox.plagiarism.fingerprint.Channel;
import dev.jurybox.plagiarism.fingerprint.Fingerprint;
import java.util.Arrays;

/**
 * What each feature of a cohort is worth as evidence: much if few authors have it, and next to
 * nothing if most do. Each submission has a vote, which is less than 1 for a near copy of others,
 * so that a ring cannot make its own code look common.
 */
final class Weights {
  private static final double PRIOR_AUTHORS = 4;
  private static final double POWER = 1.5;
  private static final double FLOOR = 1;
  private static final double UNIQUE = 1;
  private static final double CAP = 1000;

  final Cohort cohort;
  final float[] ofFeature;

  /** For each entry and channel, the weight of all its features. */
  final float[][] totals;

  /** How many independent authors the votes add up to. */
  final double voters;

  Weights(Cohort cohort, float[] votes) {
    this.cohort = cohort;
    float[] support = new float[cohort.features()];
    int[] lastAuthor = new int[cohort.features()];
    Arrays.fill(lastAuthor, -1);
    double sum = 0;
    for (int entry = 0; entry < cohort.submissions; entry++) {
      int author = cohort.authors[entry];
      if (entry == 0 || cohort.authors[entry - 1] != author) {
        sum += votes[entry];
      }
      for (int feature : cohort.shared[entry]) {
        if (lastAuthor[feature] != author) {
          lastAuthor[feature] = author;
          support[feature] += votes[entry];
        }
      }
    }
    voters = sum;
    ofFeature = new float[cohort.features()];
    for (int feature = 0; feature < ofFeature.length; feature++) {
      ofFeature[feature] = cohort.habit[feature] * rarity(support[feature]) / Fingerprint.FULL;
    }
    totals = new float[cohort.size()][Channel.COUNT];
    for (int entry = 0; entry < cohort.size(); entry++) {
      for (int channel = 0; channel < Channel.COUNT; channel++) {
        totals[entry][channel] = (float) UNIQUE * cohort.unique[entry][channel] / Fingerprint.FULL;
      }
      int[] features = cohort.shared[entry];
      for (int i = 0; i < features.length; i++) {
        totals[entry][cohort.channels[features[i]]] +=
            ofFeature[features[i]] * cohort.strengths[entry][i];
      }
    }
  }

  private float rarity(double support) {
    double others = Math.max(voters - 1, FLOOR) + PRIOR_AUTHORS;
    if (support <= 1 + FLOOR) {
      return 1;
    }
    return (float)
        StrictMath.pow(
            Math.min(
                1,
                StrictMath.log(others / (support - 1))
                    / StrictMath.log(Math.min(CAP, others / FLOOR))),
            POWER);
  }
}
