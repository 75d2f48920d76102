package dev.jurybox.engine.evaluation;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.compile.JuryFault;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.host.SandboxPair;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.host.UnavailableImageException;
import dev.jurybox.engine.language.Submission;
import dev.jurybox.engine.problem.Exchange;
import dev.jurybox.engine.problem.Problem;
import java.util.Optional;

/** One submission to an evaluator problem, from borrowing the two sandboxes to the result. */
public record Evaluation(
    Problem problem, Exchange.Evaluated setup, Submission submission, FileStore store) {

  /** {@code started} runs once the solution has compiled. */
  public Findings run(Slot slot, Runnable started) {
    var files = new SolutionFiles(problem, submission, store);
    Optional<String> refusal = files.refusal();
    if (refusal.isPresent()) {
      return Findings.refused(refusal.get(), "");
    }
    try (SandboxPair pair = slot.borrowPair(setup.evaluator().image(), setup.solution().image())) {
      String images = describe(pair.second()) + "; evaluator: " + describe(pair.first());
      var solution = new Solution(problem, setup.solution(), pair.second().sandbox(), files);
      refusal = solution.start();
      if (refusal.isPresent()) {
        return Findings.refused(refusal.get(), images);
      }
      started.run();
      var relay =
          new Relay(
              new Evaluator(problem, setup, pair.first().sandbox(), store),
              solution,
              problem.root().maxScore(),
              pair.first().toolchain().description());
      String image = pair.second().toolchain().description();
      Report report = explained(relay.run(), solution, image);
      String forTeam =
          solution
              .importFailure()
              .map(failure -> failure.story() + "\n" + advice(failure, image))
              .orElse("");
      return new Findings(
          report, solution.finish(report.verdict(), relay.log()), images, forTeam.strip());
    } catch (UnavailableImageException | JuryFault fault) {
      return new Findings(Report.of(Verdict.JE, String.valueOf(fault.getMessage())), null, "", "");
    }
  }

  /** An evaluator that scores a failed call seldom says why it failed. */
  private static Report explained(Report report, Solution solution, String image) {
    CallFailure failure = solution.firstFailure().orElse(null);
    if (failure == null || report.verdict() == Verdict.AC) {
      return report;
    }
    Report advised = report.noting(advice(failure, image));
    return report.message().equals(failure.story())
        ? advised
        : advised.noting("The first call that failed: " + failure.story());
  }

  private static String advice(CallFailure failure, String image) {
    return Sdk.moduleAdvice(failure.message(), "solution", image).orElse("");
  }

  private static String describe(SandboxPair.Side side) {
    return "%s (%.12s)".formatted(side.toolchain().description(), side.toolchain().id());
  }
}
