package dev.jurybox.contest.queue;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.store.Change;
import dev.jurybox.contest.store.Store;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Lends jobs out and takes them back. Only the process that judges the contest uses it.
 *
 * <p>Each method that takes a lease runs its {@code record} in the same change, and only if the
 * lease is still the current one; it returns whether it was.
 */
public final class Leases {
  private static final String CURRENT = "id = ? AND lease = ? AND state = 'LEASED'";

  private final Store store;

  public Leases(Store store) {
    this.store = store;
  }

  /** Leases the job whose turn it is. {@code allowed} is asked once nothing else can change. */
  public Optional<Lease> next(BooleanSupplier allowed) {
    return store.changeUnsynced(change -> {
      if (!allowed.getAsBoolean()) {
        return Optional.empty();
      }
      promoteBlockingJobs(change);
      Optional<Lease> lease =
          change
              .sql()
              .select(
                  """
                  UPDATE jobs SET state = 'LEASED', lease = lease + 1
                  WHERE id = (SELECT id FROM jobs WHERE state = 'WAITING' AND NOT EXISTS (%s)
                              ORDER BY priority, id LIMIT 1)
                  RETURNING *
                  """
                      .formatted(JobQueue.HOLD))
              .map((row, _) -> new Lease(Job.read(row), row.getInt("lease")))
              .findOne();
      lease.ifPresent(given -> change.changed(Subject.JOB, String.valueOf(given.job().id())));
      return lease;
    });
  }

  /** Records progress, without waiting for the disk. */
  public boolean note(Lease lease, Runnable record) {
    return store.changeUnsynced(change -> {
      boolean current =
          change
              .sql()
              .select(
                  "SELECT count(*) FROM jobs WHERE " + CURRENT, lease.job().id(), lease.number())
              .mapTo(boolean.class)
              .one();
      if (current) {
        record.run();
      }
      return current;
    });
  }

  /** Accepts the job's result, and so ends the job. */
  public boolean finish(Lease lease, Runnable record) {
    return end(lease, "DELETE FROM jobs", Change::removed, record);
  }

  /** Puts the job back in its old place in the queue. */
  public boolean release(Lease lease, Runnable record) {
    return end(lease, "UPDATE jobs SET state = 'WAITING'", Change::changed, record);
  }

  /** Sets the job aside until a judge retries it. */
  public boolean markStuck(Lease lease, Runnable record) {
    return end(lease, "UPDATE jobs SET state = 'STUCK'", Change::changed, record);
  }

  public void countFailure(Job job, String reason) {
    store.change(change -> {
      String count = "UPDATE jobs SET failures = failures + 1, last_failure = ? WHERE id = ?";
      if (change.sql().execute(count, reason, job.id()) > 0) {
        change.changed(Subject.JOB, String.valueOf(job.id()));
      }
    });
  }

  /** Takes back what an earlier judge left leased, and tells {@code record} of each job. */
  public void voidAll(Consumer<Job> record) {
    store.change(change ->
        change
            .sql()
            .select("SELECT * FROM jobs WHERE state = 'LEASED'")
            .map((row, _) -> new Lease(Job.read(row), row.getInt("lease")))
            .list()
            .forEach(lease -> release(lease, () -> record.accept(lease.job()))));
  }

  private boolean end(Lease lease, String statement, Announcement announcement, Runnable record) {
    long id = lease.job().id();
    return store.changeAndGet(change -> {
      boolean current =
          change.sql().execute(statement + " WHERE " + CURRENT, id, lease.number()) > 0;
      if (current) {
        announcement.make(change, Subject.JOB, String.valueOf(id));
        record.run();
      }
      return current;
    });
  }

  /** A job that holds others back must not wait behind those that came after them. */
  private static void promoteBlockingJobs(Change change) {
    change
        .sql()
        .execute(
            """
            UPDATE jobs SET priority = ? WHERE id IN (
              SELECT until_job FROM holds WHERE EXISTS (
                SELECT 1 FROM jobs held
                WHERE held.problem_id = holds.problem_id AND held.id <> until_job))
            """,
            Priority.BLOCKING.rank);
  }

  private interface Announcement {
    void make(Change change, Subject subject, String item);
  }
}
