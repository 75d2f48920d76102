package dev.jurybox.contest.verification;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.verify.InputCheck;
import dev.jurybox.engine.verify.SolutionResult.Status;
import dev.jurybox.engine.verify.Verification;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one job of a verification found: about one jury solution, or about the inputs.
 *
 * @param suggestedTimeLimit what this solution alone calls for
 */
record Finding(
    List<VerifiedSolution> solutions,
    List<InputCheck> inputs,
    @Nullable Duration suggestedTimeLimit,
    List<String> warnings) {

  static Finding of(Verification verification) {
    return new Finding(
        verification.solutions().stream().map(VerifiedSolution::of).toList(),
        verification.inputChecks(),
        verification.suggestedTimeLimit(),
        verification.warnings());
  }

  /** For a job that could not be done, which must not pass for a match. */
  static Finding failed(String what, String reason) {
    var failure =
        new VerifiedSolution(what, List.of(), Status.MISMATCH, reason, Verdict.JE, null, List.of());
    return new Finding(List.of(failure), List.of(), null, List.of());
  }
}
