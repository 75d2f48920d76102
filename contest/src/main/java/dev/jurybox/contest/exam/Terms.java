package dev.jurybox.contest.exam;

import static java.util.Objects.requireNonNull;

import dev.jurybox.engine.Size;
import dev.jurybox.engine.problem.Exchange;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.TestCase;
import java.math.BigDecimal;
import java.time.Duration;

/**
 * What a coach says of one problem.
 *
 * @param files whether it reads {@code <problem>.in} and writes {@code <problem>.out}
 */
public record Terms(Duration time, Size memory, BigDecimal points, boolean files) {
  public static Terms of(Problem problem) {
    return new Terms(
        requireNonNull(problem.limits().time()),
        problem.limits().memory(),
        OiRules.worth(problem),
        problem.exchange() instanceof Exchange.Batch
            && !problem.exchange().equals(Exchange.STANDARD_STREAMS));
  }

  public Terms withFiles(boolean changed) {
    return new Terms(time, memory, points, changed);
  }

  /** Changes only what differs, so a test keeps a limit of its own unless the coach sets one. */
  public Problem applyTo(String id, Problem problem) {
    Terms given = of(problem);
    boolean sameTime = time.equals(given.time);
    boolean sameMemory = memory.equals(given.memory);
    Problem changed =
        problem
            .withLimits(problem.limits().withTime(time).withMemory(memory))
            .withEachTest(test -> {
              TestCase.Setup setup = test.setup();
              return test.withSetup(
                  new TestCase.Setup(
                      sameTime ? setup.time() : null,
                      sameMemory ? setup.memory() : null,
                      setup.arguments(),
                      setup.checkerArguments(),
                      setup.validatorArguments(),
                      setup.files()));
            });
    if (files != given.files && problem.exchange() instanceof Exchange.Batch) {
      changed =
          changed.withExchange(
              files ? new Exchange.Batch(id + ".in", id + ".out") : Exchange.STANDARD_STREAMS);
    }
    return points.compareTo(given.points) == 0 ? changed : OiRules.worth(changed, points);
  }
}
