package dev.jurybox.contest.training;

import dev.jurybox.contest.problem.ContestProblem;
import java.math.BigDecimal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How one pupil has fared on one problem.
 *
 * @param attempts the judged submissions here, up to and including the first accepted one
 * @param best the most points here; null on a pass-fail problem, or with no attempt
 */
public record Effort(
    ContestProblem problem,
    State state,
    int attempts,
    @Nullable Instant solvedAt,
    @Nullable BigDecimal best) {
  public enum State {
    /** In the contest that first set the problem, while its clock ran. */
    IN_CONTEST,
    LATER,
    TRIED,
    UNTRIED
  }
}
