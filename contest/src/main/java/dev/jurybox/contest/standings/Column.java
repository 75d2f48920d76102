package dev.jurybox.contest.standings;

import dev.jurybox.contest.problem.ContestProblem;

/** A problem on the board. */
public record Column(ContestProblem problem, Worth worth) {
  public String id() {
    return problem.id();
  }
}
