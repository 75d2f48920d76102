package dev.jurybox.contest.submission;

import dev.jurybox.contest.queue.JobKind;
import dev.jurybox.contest.queue.Task;
import dev.jurybox.contest.store.Columns;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.Verdict;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What a list shows of a submission. The figures are those of the judgement that counts.
 *
 * @param judgements how many have finished
 * @param ignored whether the jury has struck it out, so that it counts for nothing
 */
public record SubmissionRow(
    String id,
    @Nullable String teamId,
    @Nullable String teamName,
    String problemId,
    String languageId,
    Instant submittedAt,
    Status status,
    @Nullable String judgementId,
    @Nullable Verdict verdict,
    @Nullable BigDecimal score,
    @Nullable Duration cpu,
    @Nullable Size memory,
    int judgements,
    boolean ignored,
    @Nullable Withheld withheld) {

  /** A verdict that is held or unconfirmed, and so for the jury's eyes only. */
  public record Withheld(String judgementId, Verdict verdict) {}

  /** Gives the rows that {@link #read} takes; a join or a condition on {@code s} may follow. */
  static final String SELECT =
      """
      SELECT s.*, (SELECT name FROM teams WHERE id = s.team_id) AS team_name,
        (SELECT count(*) FROM judgements WHERE submission_id = s.id) AS judgements,
        (SELECT verdict FROM judgements WHERE id = s.withheld_id) AS withheld_verdict
      FROM submissions s
      """;

  public Task task(JobKind kind) {
    return new Task(kind, id, teamId, problemId, languageId);
  }

  static SubmissionRow read(ResultSet row) throws SQLException {
    String withheld = row.getString("withheld_id");
    return new SubmissionRow(
        row.getString("id"),
        row.getString("team_id"),
        row.getString("team_name"),
        row.getString("problem_id"),
        row.getString("language_id"),
        Columns.instant(row, "submitted_at"),
        Status.valueOf(row.getString("status")),
        row.getString("judgement_id"),
        Columns.textOrNull(row, "verdict", Verdict::valueOf),
        Columns.textOrNull(row, "score", BigDecimal::new),
        Columns.numberOrNull(row, "cpu_ms", Duration::ofMillis),
        Columns.numberOrNull(row, "memory_bytes", Size::new),
        row.getInt("judgements"),
        row.getBoolean("ignored"),
        withheld == null
            ? null
            : new Withheld(withheld, Verdict.valueOf(row.getString("withheld_verdict"))));
  }
}
