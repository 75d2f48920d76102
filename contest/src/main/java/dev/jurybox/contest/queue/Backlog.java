package dev.jurybox.contest.queue;

import dev.jurybox.contest.store.Columns;
import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that no slot has.
 *
 * @param next the first of those waiting, in turn; there may be more
 * @param oldest when the job that has waited longest was queued; null when none waits
 * @param stuck the first of those that failed too often, and wait for a judge
 */
public record Backlog(
    int waiting, List<WaitingJob> next, @Nullable Instant oldest, List<Job> stuck) {
  private static final int LISTED = 200;

  static Backlog read(Handle sql) {
    List<WaitingJob> next =
        sql.select(
                "SELECT *, (%s) AS held FROM jobs WHERE state = 'WAITING' ORDER BY priority, round, id LIMIT ?"
                    .formatted(JobQueue.HOLD),
                LISTED)
            .map((row, _) -> new WaitingJob(Job.read(row), row.getString("held")))
            .list();
    List<Job> stuck =
        sql.select("SELECT * FROM jobs WHERE state = 'STUCK' ORDER BY priority, id LIMIT ?", LISTED)
            .map((row, _) -> Job.read(row))
            .list();
    return sql.select("SELECT count(*), min(queued_at) AS oldest FROM jobs WHERE state = 'WAITING'")
        .map((row, _) ->
            new Backlog(
                row.getInt(1),
                next,
                Columns.numberOrNull(row, "oldest", Instant::ofEpochMilli),
                stuck))
        .one();
  }
}
