package dev.jurybox.contest.submission;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.judgement.JudgementRecord;
import dev.jurybox.contest.queue.Job;
import dev.jurybox.contest.queue.JobKind;
import dev.jurybox.contest.queue.JobQueue;
import dev.jurybox.contest.queue.Task;
import dev.jurybox.contest.store.Columns;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.judge.Judgement;
import java.util.List;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** Moves submissions from status to status, and keeps each step. */
public final class StatusLog {
  private final Store store;
  private final JobQueue queue;

  public StatusLog(Store store, JobQueue queue) {
    this.store = store;
    this.queue = queue;
  }

  /** Logs a step taken now. */
  public void enter(String submissionId, Status status, String note) {
    store.change(
        change -> append(submissionId, List.of(new StatusStep(change.now(), status, 0, note))));
  }

  /** Logs steps taken earlier; the last becomes the submission's status. */
  public void append(String submissionId, List<StatusStep> steps) {
    if (steps.isEmpty()) {
      return;
    }
    store.change(change -> {
      insert(change.sql(), submissionId, steps);
      change
          .sql()
          .execute(
              "UPDATE submissions SET status = ? WHERE id = ?",
              steps.getLast().status(),
              submissionId);
      change.changed(Subject.SUBMISSION, submissionId);
    });
  }

  /** Makes this the one judgement of its submission that counts, and the submission done. */
  public void conclude(JudgementRecord judgement) {
    Judgement result = judgement.result();
    boolean ran = !result.tests().isEmpty();
    store.change(change -> {
      change
          .sql()
          .execute(
              """
              UPDATE submissions
              SET judgement_id = ?, verdict = ?, score = ?, cpu_ms = ?, memory_bytes = ?
              WHERE id = ?
              """,
              judgement.id(),
              result.verdict(),
              Columns.decimal(result.score()),
              ran ? result.cpu().toMillis() : null,
              ran ? result.memory().bytes() : null,
              judgement.submissionId());
      enter(judgement.submissionId(), Status.DONE, "");
    });
  }

  /**
   * Queues again those of the submissions stuck at {@code JE} that {@code which} picks.
   *
   * @return how many
   */
  public int retryJudgeErrors(Predicate<Task> which, String why) {
    return store.changeAndGet(change -> {
      List<Job> jobs =
          queue.retryStuck(task -> task.kind() == JobKind.JUDGEMENT && which.test(task));
      for (Job job : jobs) {
        change
            .sql()
            .execute(
                """
                UPDATE submissions SET judgement_id = NULL, verdict = NULL, score = NULL,
                  cpu_ms = NULL, memory_bytes = NULL
                WHERE id = ?
                """,
                job.task().item());
        enter(job.task().item(), Status.QUEUED, why);
      }
      return jobs.size();
    });
  }

  static void insert(Handle sql, String submissionId, List<StatusStep> steps) {
    try (PreparedBatch rows = sql.prepareBatch("INSERT INTO status_steps VALUES (?, ?, ?, ?, ?)")) {
      for (StatusStep step : steps) {
        rows.add(submissionId, step.at().toEpochMilli(), step.status(), step.test(), step.note());
      }
      rows.execute();
    }
  }

  static List<StatusStep> read(Handle sql, String submissionId) {
    return sql.select(
            "SELECT * FROM status_steps WHERE submission_id = ? ORDER BY rowid", submissionId)
        .map((row, _) ->
            new StatusStep(
                Columns.instant(row, "at"),
                Status.valueOf(row.getString("status")),
                row.getInt("test"),
                row.getString("note")))
        .list();
  }
}
