package dev.jurybox.engine.problem;

import java.util.List;

/**
 * Says that a jury solution's slowest run bounds the time limit.
 *
 * @param tests the names of the tests that count; empty for all
 */
public record TimeBound(Side side, List<String> tests) {
  public static final TimeBound LOWER = new TimeBound(Side.LOWER, List.of());
  public static final TimeBound UPPER = new TimeBound(Side.UPPER, List.of());

  public enum Side {
    LOWER,
    UPPER
  }

  public TimeBound {
    tests = List.copyOf(tests);
  }
}
