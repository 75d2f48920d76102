package dev.jurybox.contest.problem;

/** What saving a problem came to. */
public record Saved(ContestProblem problem, Effect effect) {
  public enum Effect {
    ADDED,
    NEW_VERSION,
    UNCHANGED
  }
}
