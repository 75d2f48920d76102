package dev.jurybox.contest.queue;

import dev.jurybox.contest.store.Columns;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Objects;

/**
 * A task in the queue.
 *
 * @param failures how many attempts failed; one that was interrupted is not among them
 * @param lastFailure empty until one has failed
 */
public record Job(
    long id, Task task, Priority priority, Instant queuedAt, int failures, String lastFailure) {

  static Job read(ResultSet row) throws SQLException {
    return new Job(
        row.getLong("id"),
        new Task(
            JobKind.valueOf(row.getString("kind")),
            row.getString("item"),
            row.getString("team_id"),
            row.getString("problem_id"),
            row.getString("language_id")),
        Priority.ofRank(row.getInt("priority")),
        Columns.instant(row, "queued_at"),
        row.getInt("failures"),
        Objects.requireNonNullElse(row.getString("last_failure"), ""));
  }
}
