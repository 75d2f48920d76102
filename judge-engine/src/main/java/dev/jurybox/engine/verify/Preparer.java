package dev.jurybox.engine.verify;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.judge.Judge;
import dev.jurybox.engine.language.Languages;
import dev.jurybox.engine.problem.JurySolution;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.TestCase;
import dev.jurybox.engine.problem.TimeBound;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Makes a problem ready to judge: generates missing tests, and derives a missing time limit. */
public final class Preparer {
  /** What a solution may take on one test while the limit is being found. */
  private static final Duration GENEROUS = Duration.ofSeconds(60);

  /**
   * A problem that {@link Judge#canJudge}, with its new files in the judge's store.
   *
   * @param measured the solutions that were run to find the time limit, if it had to be found
   */
  public record Prepared(Problem problem, List<SolutionResult> measured) {}

  private final Judge judge;
  private final SolutionJudge solutions;

  public Preparer(Judge judge, Languages languages) {
    this.judge = judge;
    this.solutions = new SolutionJudge(judge, languages);
  }

  /**
   * Does nothing to a problem that is ready.
   *
   * @throws BadInputException if the jury's programs cannot supply what is missing
   */
  public Prepared prepare(SlotPool slots, Problem problem, Progress progress) {
    Problem complete = withAllTests(slots, problem, progress);
    return Judge.lacksTimeLimit(complete)
        ? withTimeLimit(slots, complete, progress)
        : new Prepared(complete, List.of());
  }

  private Problem withAllTests(SlotPool slots, Problem problem, Progress progress) {
    List<TestCase> missing = problem.tests().stream().filter(test -> !test.ready()).toList();
    if (missing.isEmpty()) {
      return problem;
    }
    String step = "Generating the tests of " + problem.title();
    progress.report(step, 0, missing.size());
    Map<String, TestCase> made = new HashMap<>();
    slots.map(
        missing,
        new TestGenerator(judge.tools(), problem)::complete,
        test -> {
          made.put(test.name(), test);
          progress.report(step, made.size(), missing.size());
        });
    return problem.withEachTest(test -> made.getOrDefault(test.name(), test));
  }

  private Prepared withTimeLimit(SlotPool slots, Problem problem, Progress progress) {
    List<JurySolution> fast =
        problem.jury().solutions().stream()
            .filter(solution -> TimeLimits.bounds(solution, TimeBound.Side.LOWER))
            .toList();
    String step = "Deriving the time limit of " + problem.title();
    progress.report(step, 0, fast.size());
    var done = new AtomicInteger();
    Problem generous = problem.withTimeLimit(GENEROUS);
    List<SolutionResult> measured =
        slots.map(
            fast,
            (slot, solution) -> solutions.judge(slot, generous, solution, false),
            _ -> progress.report(step, done.incrementAndGet(), fast.size()));
    Duration limit =
        new TimeLimits(problem, solutions)
            .from(measured)
            .orElseThrow(() -> noTimeLimit(problem, measured));
    return new Prepared(problem.withTimeLimit(limit), measured);
  }

  private static BadInputException noTimeLimit(Problem problem, List<SolutionResult> measured) {
    String reasons =
        measured.stream()
            .map(result -> "\n  " + result.name() + ": " + result.reason())
            .collect(Collectors.joining());
    return new BadInputException(
        problem.title()
            + " states no time limit, and has no accepted solution that runs here to derive one"
            + " from; set the limit with --time-limit, or in a .timelimit file in the package"
            + reasons);
  }
}
