package dev.jurybox.engine.problem;

import java.util.List;

/**
 * A solution that comes with the problem.
 *
 * @param main whether it is the one that writes missing answers
 * @param expectations all must hold; with none, the package expects nothing and it is not run
 */
public record JurySolution(
    Program program, boolean main, List<Expectation> expectations, List<TimeBound> timeBounds) {
  public JurySolution {
    expectations = List.copyOf(expectations);
    timeBounds = List.copyOf(timeBounds);
  }
}
