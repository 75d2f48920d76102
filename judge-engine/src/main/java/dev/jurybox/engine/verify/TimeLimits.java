package dev.jurybox.engine.verify;

import dev.jurybox.engine.Seconds;
import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.judge.Judgement;
import dev.jurybox.engine.judge.RunLimits;
import dev.jurybox.engine.judge.TestResult;
import dev.jurybox.engine.problem.JurySolution;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.TimeBound;
import dev.jurybox.engine.problem.TimeLimitRule;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The time limit that follows from the runs of the jury's solutions, by the problem's rule. */
record TimeLimits(Problem problem, SolutionJudge solutions) {
  static boolean bounds(JurySolution solution, TimeBound.Side side) {
    return solution.timeBounds().stream().anyMatch(bound -> bound.side() == side);
  }

  /** Nothing if no solution that bounds the limit got through a test. */
  Optional<Duration> from(List<SolutionResult> results) {
    TimeLimitRule rule = problem.limits().timeRule();
    long step = rule.resolution().toNanos();
    return results.stream()
        .flatMap(this::times)
        .max(Comparator.naturalOrder())
        .map(slowest -> Seconds.times(slowest, rule.acceptedFactor()).toNanos())
        .map(least -> rule.resolution().multipliedBy(Math.max(1, Math.ceilDiv(least, step))));
  }

  /** As they count against the problem's limit, which a language's factor multiplies. */
  private Stream<Duration> times(SolutionResult result) {
    Judgement judgement = result.judgement();
    if (judgement == null) {
      return Stream.empty();
    }
    double factor =
        Optional.ofNullable(result.language())
            .flatMap(solutions.languages()::find)
            .or(() -> solutions.languageOf(problem, result.solution().program()))
            .map(language -> RunLimits.factors(problem, language).time())
            .orElse(1.0);
    return judgement.tests().stream()
        .filter(test -> test.verdict() != Verdict.JE && counts(test, result.solution()))
        // One that never ends says nothing of the time needed, and shows as a mismatch anyway.
        .filter(test -> test.verdict() != Verdict.TLE)
        .map(test -> Seconds.times(test.cpu(), 1 / factor));
  }

  private static boolean counts(TestResult test, JurySolution solution) {
    return solution.timeBounds().stream()
        .filter(bound -> bound.side() == TimeBound.Side.LOWER)
        .anyMatch(bound -> bound.tests().isEmpty() || bound.tests().contains(test.name()));
  }
}
