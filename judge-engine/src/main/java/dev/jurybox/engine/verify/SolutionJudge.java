package dev.jurybox.engine.verify;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.compile.JuryLanguages;
import dev.jurybox.engine.compile.MissingLanguageException;
import dev.jurybox.engine.files.FileNames;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.judge.Judge;
import dev.jurybox.engine.judge.JudgeListener;
import dev.jurybox.engine.judge.JudgeOptions;
import dev.jurybox.engine.judge.Judgement;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.language.Languages;
import dev.jurybox.engine.language.Submission;
import dev.jurybox.engine.problem.JurySolution;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.Program;
import dev.jurybox.engine.verify.SolutionResult.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Judges one jury solution, or says why it cannot be. */
public record SolutionJudge(Judge judge, Languages languages) {
  /** Whether anything but {@code AC} would be a mismatch. */
  public static boolean mustPass(JurySolution solution) {
    return Expectations.verdicts(solution).equals(List.of(Verdict.AC));
  }

  public SolutionResult judge(Slot slot, Problem problem, JurySolution solution, boolean allTests) {
    Program program = solution.program();
    Language language = languageOf(problem, program).orElse(null);
    if (language == null) {
      return SolutionResult.skipped(solution, program.language(), unknownLanguage(program));
    }
    if (solution.expectations().isEmpty()) {
      return SolutionResult.skipped(solution, language.id(), "the package expects nothing of it");
    }
    if (!Judge.allows(problem, language) && Judge.standIn(problem).isEmpty()) {
      return SolutionResult.skipped(
          solution, language.id(), "the problem does not allow " + language.name());
    }
    try {
      SolutionResult result = judgeAs(language, slot, problem, solution, allTests);
      return inAnotherDialect(result, language, slot, problem, allTests);
    } catch (MissingLanguageException missing) {
      return SolutionResult.skipped(solution, language.id(), String.valueOf(missing.getMessage()));
    }
  }

  private SolutionResult judgeAs(
      Language language, Slot slot, Problem problem, JurySolution solution, boolean allTests) {
    Program program = solution.program();
    JudgeOptions options =
        JudgeOptions.DEFAULT
            .withSecondChance()
            .withAllTests(allTests || Expectations.needAllTests(solution));
    var submission = new Submission(language, program.files(), program.entryPoint());
    Judgement judgement = judge.judge(slot, problem, submission, options, JudgeListener.IGNORED);
    if (language.answersTo("python3")
        && program.language() == null
        && Python2.explains(judgement)) {
      return SolutionResult.skipped(solution, "python2", Python2.REASON);
    }
    return new Expectations(problem, judgement).resultOf(solution, language.id());
  }

  /** Packages seldom say which C++ standard a solution needs, or that it was timed with PyPy. */
  private SolutionResult inAnotherDialect(
      SolutionResult first, Language tried, Slot slot, Problem problem, boolean allTests) {
    if (!mayBeTheDialect(first, tried)) {
      return first;
    }
    for (Language dialect : languages.all()) {
      if (dialect.equals(tried)
          || !dialect.family().equals(tried.family())
          || !Judge.allows(problem, dialect)) {
        continue;
      }
      try {
        SolutionResult again = judgeAs(dialect, slot, problem, first.solution(), allTests);
        if (again.status() == Status.OK) {
          return again.withReason(
              "judged as %s; as %s, %s".formatted(dialect.name(), tried.name(), first.reason()));
        }
      } catch (MissingLanguageException missing) {
        return first.withReason(
            "%s; it may need %s, but %s"
                .formatted(first.reason(), dialect.name(), missing.getMessage()));
      }
    }
    return first;
  }

  private static boolean mayBeTheDialect(SolutionResult result, Language language) {
    Judgement judgement = result.judgement();
    if (judgement == null || result.status() != Status.MISMATCH) {
      return false;
    }
    return language.answersTo("python3")
        ? judgement.tests().stream().anyMatch(test -> test.verdict() == Verdict.TLE)
        : judgement.verdict() == Verdict.CE;
  }

  /** A contest's own settings where it has the language, so that its flags are tried too. */
  public Optional<Language> languageOf(Problem problem, Program program) {
    return Judge.standIn(problem)
        .or(() -> JuryLanguages.of(program, languages))
        .or(() -> JuryLanguages.of(program, Languages.builtIn()));
  }

  private static String unknownLanguage(Program program) {
    if (program.language() == null) {
      return program.files().keySet().stream()
          .map(name -> "." + FileNames.extension(name))
          .distinct()
          .collect(Collectors.joining(", ", "Jurybox has no language for ", " files"));
    }
    return program.language().equals("python2")
        ? Python2.REASON
        : "Jurybox has no language " + program.language();
  }
}
