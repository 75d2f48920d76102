package dev.jurybox.engine.evaluation;

import dev.jurybox.engine.Size;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What judging one submission found.
 *
 * @param run null where the evaluator never started
 * @param images those of both sides, for people
 */
public record Findings(Report report, @Nullable Run run, String images) {
  /**
   * The solution's figures over the whole evaluation, and the start of what each side printed.
   *
   * @param doubtful it ran out of time with little of the CPU, so a quieter slot might differ
   */
  public record Run(
      Duration cpu,
      Duration wall,
      Size memory,
      String solutionLog,
      String evaluatorLog,
      boolean doubtful) {}
}
