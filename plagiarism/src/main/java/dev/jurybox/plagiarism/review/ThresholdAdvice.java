package dev.jurybox.plagiarism.review;

import java.util.Collection;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** Suggests a threshold from what a reviewer decided before. */
public final class ThresholdAdvice {
  private static final int FEWEST_OF_EACH = 2;

  private ThresholdAdvice() {}

  /**
   * The threshold that would have sorted the most decided pairs rightly, midway between two of
   * their scores. There is none until two pairs were called copied and two were cleared.
   */
  public static OptionalDouble suggest(Collection<Double> copied, Collection<Double> cleared) {
    if (copied.size() < FEWEST_OF_EACH || cleared.size() < FEWEST_OF_EACH) {
      return OptionalDouble.empty();
    }
    var gains = new TreeMap<Double, Integer>();
    copied.forEach(score -> gains.merge(score, -1, Integer::sum));
    cleared.forEach(score -> gains.merge(score, 1, Integer::sum));
    double best = gains.firstKey();
    int bestGain = 0;
    int gain = 0;
    for (var step : gains.entrySet()) {
      gain += step.getValue();
      if (gain > bestGain) {
        bestGain = gain;
        best =
            (step.getKey() + Objects.requireNonNullElse(gains.higherKey(step.getKey()), 1.0)) / 2;
      }
    }
    return OptionalDouble.of(best);
  }
}
