package dev.jurybox.contest.problem;

import dev.jurybox.engine.problem.Problem;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A problem's tests and limits at one time. Apart from getting its time limit, it never changes.
 *
 * @param number from 1
 * @param given as it was imported
 * @param derivedTimeLimit what a judging host made of a missing time limit; null until then
 */
public record ProblemVersion(
    String problemId,
    int number,
    Instant createdAt,
    Problem given,
    @Nullable Duration derivedTimeLimit) {

  /** What submissions are judged against. */
  public Problem problem() {
    return derivedTimeLimit == null ? given : given.withTimeLimit(derivedTimeLimit);
  }

  public boolean awaitsTimeLimit() {
    return given.limits().time() == null && derivedTimeLimit == null;
  }
}
