package dev.jurybox.contest.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.TestContests;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.submission.NewSubmission;
import dev.jurybox.contest.submission.SourceFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditTest {
  @TempDir Path folder;

  @Test
  void anActionThatFailsLeavesNoEntry() {
    try (Contest contest = TestContests.empty(folder)) {
      int before = contest.audit().count();

      assertThatIllegalStateException()
          .isThrownBy(() ->
              contest
                  .store()
                  .change(_ -> {
                    contest.audit().record(Subject.TEAM, "t1", "Removed team t1", "");
                    throw new IllegalStateException();
                  }));

      assertThat(contest.audit().count()).isEqualTo(before);
    }
  }

  @Test
  void theJurysSubmissionsAreLoggedAndATeamsAreNot() {
    try (Contest contest = TestContests.withSum(folder)) {
      var file = new SourceFile("a.c", TestContests.SUM_IN_C.getBytes(UTF_8));
      var submission = NewSubmission.of("t1", "sum", null, file);

      contest.intake().submitAsJury(List.of(submission, submission));
      contest.intake().submit(submission);

      assertThat(contest.audit().page(0, 2))
          .extracting(AuditEntry::action)
          .containsExactly(
              "Added submission 2 to problem sum for team t1",
              "Added submission 1 to problem sum for team t1");
      assertThat(contest.audit().about(Subject.SUBMISSION, "3")).isEmpty();
    }
  }
}
