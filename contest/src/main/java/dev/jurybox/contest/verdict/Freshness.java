package dev.jurybox.contest.verdict;

import dev.jurybox.contest.judgement.Origin;
import dev.jurybox.contest.language.ContestLanguages;
import dev.jurybox.contest.problem.ProblemVersion;
import dev.jurybox.contest.problem.ProblemVersions;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.problem.Problem;
import java.util.List;
import java.util.stream.IntStream;

/** Tells whether judging a submission now would put it to the same test as a judgement did. */
public final class Freshness {
  private final ProblemVersions versions;
  private final ContestLanguages languages;

  Freshness(ProblemVersions versions, ContestLanguages languages) {
    this.versions = versions;
    this.languages = languages;
  }

  /** Whether neither the problem nor the language has changed since. */
  public boolean isCurrent(String problemId, Origin origin) {
    Language used = origin.language();
    ProblemVersion current = versions.current(problemId).orElseThrow();
    return judgesAlike(origin.problemVersion(), current)
        && languages.get().find(used.id()).map(used::equals).orElse(true);
  }

  /** Those that judge otherwise than the current one. A new title or statement outdates none. */
  public List<Integer> outdatedVersions(String problemId) {
    return versions.current(problemId).stream()
        .flatMap(current ->
            IntStream.range(1, current.number()).filter(n -> !judgesAlike(n, current)).boxed())
        .toList();
  }

  private boolean judgesAlike(int number, ProblemVersion current) {
    return number == current.number()
        || versions
            .find(current.problemId(), number)
            .filter(earlier -> rules(earlier.problem()).equals(rules(current.problem())))
            .isPresent();
  }

  private static List<Object> rules(Problem problem) {
    return List.of(
        problem.goal(),
        problem.limits(),
        problem.languages(),
        problem.exchange(),
        problem.checking(),
        problem.root());
  }
}
