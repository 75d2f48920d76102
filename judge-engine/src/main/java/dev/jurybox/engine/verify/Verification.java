package dev.jurybox.engine.verify;

import dev.jurybox.engine.problem.Problem;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that verifying a problem found. The solutions' judgements hold the result of each test.
 *
 * @param problem as it was judged, with its time limit and generated tests
 * @param suggestedTimeLimit what the problem's rule gives on this host; null if nothing ran
 * @param warnings about the time limit
 */
public record Verification(
    Problem problem,
    List<SolutionResult> solutions,
    List<InputCheck> inputChecks,
    @Nullable Duration suggestedTimeLimit,
    List<String> warnings) {

  public long count(SolutionResult.Status status) {
    return solutions.stream().filter(result -> result.status() == status).count();
  }
}
