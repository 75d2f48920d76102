package dev.jurybox.engine.judge;

import java.util.List;

/**
 * How much to run.
 *
 * @param allTests go on after the outcome is known
 * @param secondChance run a test again if it is {@linkplain TestResult#doubtful doubtful}, and keep
 *     both runs. A doubtful result among {@code earlier} counts as the first run.
 * @param earlier results to reuse where the key is the same; never a {@code TLE} or a {@code JE}
 */
public record JudgeOptions(boolean allTests, boolean secondChance, List<TestResult> earlier) {
  public static final JudgeOptions DEFAULT = new JudgeOptions(false, false, List.of());

  public JudgeOptions {
    earlier = List.copyOf(earlier);
  }

  public JudgeOptions withAllTests(boolean all) {
    return new JudgeOptions(all, secondChance, earlier);
  }

  public JudgeOptions withSecondChance() {
    return new JudgeOptions(allTests, true, earlier);
  }

  public JudgeOptions reusing(List<TestResult> results) {
    return new JudgeOptions(allTests, secondChance, results);
  }
}
