package dev.jurybox.contest.verification;

import dev.jurybox.engine.verify.InputCheck;
import dev.jurybox.engine.verify.SolutionResult.Status;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What verifying a problem's current version has found so far.
 *
 * @param pending how many of its jobs are still to end
 * @param suggestedTimeLimit what the problem's rule makes of its accepted solutions' times
 */
public record VerificationReport(
    int pending,
    List<VerifiedSolution> solutions,
    List<InputCheck> inputs,
    @Nullable Duration suggestedTimeLimit,
    List<String> warnings) {

  public static final VerificationReport NONE = of(0, List.of());

  public enum State {
    /** Never asked for, or no solution could be run. */
    UNVERIFIED,
    RUNNING,
    PASSED,
    FAILED
  }

  static VerificationReport of(int pending, List<Finding> findings) {
    return new VerificationReport(
        pending,
        findings.stream().flatMap(finding -> finding.solutions().stream()).toList(),
        findings.stream().flatMap(finding -> finding.inputs().stream()).toList(),
        findings.stream()
            .flatMap(finding -> Stream.ofNullable(finding.suggestedTimeLimit()))
            .max(Comparator.naturalOrder())
            .orElse(null),
        findings.stream().flatMap(finding -> finding.warnings().stream()).distinct().toList());
  }

  public State state() {
    if (count(Status.MISMATCH) > 0 || invalidInputs() > 0) {
      return State.FAILED;
    }
    if (pending > 0) {
      return State.RUNNING;
    }
    return count(Status.OK) > 0 ? State.PASSED : State.UNVERIFIED;
  }

  public long count(Status status) {
    return solutions.stream().filter(solution -> solution.status() == status).count();
  }

  public long invalidInputs() {
    return inputs.stream()
        .flatMap(check -> check.rejections().keySet().stream())
        .distinct()
        .count();
  }
}
