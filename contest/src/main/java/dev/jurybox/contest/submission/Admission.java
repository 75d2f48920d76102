package dev.jurybox.contest.submission;

import dev.jurybox.contest.problem.ProblemVersions;
import dev.jurybox.contest.problem.Problems;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.problem.LanguageRules;
import dev.jurybox.engine.problem.Problem;

/** Refuses at the door what a problem would not accept, so that it costs the team nothing. */
public final class Admission {
  private final Problems problems;
  private final ProblemVersions versions;

  public Admission(Problems problems, ProblemVersions versions) {
    this.problems = problems;
    this.versions = versions;
  }

  /** Returns the problem's id as the contest spells it. */
  String admit(NewSubmission submission, Language language) {
    String id = problems.named(submission.problemId()).id();
    Problem problem =
        versions
            .current(id)
            .orElseThrow(
                () -> new BadInputException("problem " + id + " has no tests; import its package"))
            .problem();
    String names = String.join(", ", submission.fileNames());
    if (submission.size().exceeds(problem.limits().code())) {
      throw new BadInputException(
          "%s: %,d bytes is more than the %s that problem %s allows; shorten the source"
              .formatted(names, submission.size().bytes(), problem.limits().code(), id));
    }
    LanguageRules rules = problem.languages();
    if (!rules.allows(language.id()) && !rules.allows(language.family())) {
      throw new BadInputException(
          "%s: problem %s does not allow %s; use one of %s"
              .formatted(names, id, language.id(), String.join(", ", rules.allowed())));
    }
    return id;
  }
}
