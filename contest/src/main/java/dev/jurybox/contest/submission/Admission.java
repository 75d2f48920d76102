package dev.jurybox.contest.submission;

import dev.jurybox.contest.language.ContestLanguages;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.problem.ProblemVersions;
import dev.jurybox.contest.problem.Problems;
import dev.jurybox.contest.store.Names;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.judge.Judge;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.language.Languages;
import dev.jurybox.engine.problem.Exchange;
import dev.jurybox.engine.problem.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Refuses at the door what a problem would not accept, so that it costs the team nothing. */
public final class Admission {
  /** The ids are as the contest spells them. */
  public record Admitted(
      @Nullable String teamId, String problemId, String languageId, @Nullable String entryPoint) {}

  private final Problems problems;
  private final ProblemVersions versions;
  private final ContestLanguages languages;

  public Admission(Problems problems, ProblemVersions versions, ContestLanguages languages) {
    this.problems = problems;
    this.versions = versions;
    this.languages = languages;
  }

  public Admitted admit(NewSubmission submission) {
    String teamId = submission.teamId();
    ContestProblem listed = problems.named(submission.problemId());
    String id = listed.id();
    if (listed.withdrawn()) {
      throw new BadInputException(
          "problem " + id + " is withdrawn; bring it back on the Problems screen first");
    }
    Problem problem =
        versions
            .current(id)
            .orElseThrow(
                () -> new BadInputException("problem " + id + " has no tests; import its package"))
            .problem();
    Language language =
        problem.exchange() instanceof Exchange.OutputOnly
            ? Languages.outputFiles()
            : programLanguage(submission, id, problem);
    return new Admitted(
        teamId == null ? null : Names.checked("a team's id", teamId),
        id,
        language.id(),
        submission.entryPoint());
  }

  /**
   * The language of a program that the problem would accept; messages call it {@code problemId}.
   */
  public Language programLanguage(NewSubmission submission, String problemId, Problem problem) {
    String names = String.join(", ", submission.fileNames());
    if (submission.size().exceeds(problem.limits().code())) {
      throw new BadInputException(
          "%s: %s bytes is more than the %s that problem %s allows; shorten the source"
              .formatted(names, submission.size().bytes(), problem.limits().code(), problemId));
    }
    Languages offered = languages.get();
    Language language =
        Optional.ofNullable(submission.languageId())
            .map(offered::named)
            .or(() -> offered.ofFiles(submission.fileNames()))
            .orElseThrow(() ->
                new BadInputException(
                    "%s: the extension does not tell the language; name one of %s"
                        .formatted(names, offered.ids())));
    if (!Judge.allows(problem, language)) {
      throw new BadInputException(
          "%s: problem %s does not allow %s; use one of %s"
              .formatted(
                  names,
                  problemId,
                  language.id(),
                  String.join(", ", problem.languages().allowed())));
    }
    return language;
  }
}
