package dev.jurybox.contest.dispatch;

import dev.jurybox.contest.queue.Job;
import dev.jurybox.contest.queue.JobKind;
import dev.jurybox.contest.queue.Leases;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.HostException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs attempts, and decides what each ending means for its job. */
final class Attempts {
  private static final Logger LOG = LoggerFactory.getLogger(Attempts.class);

  /** How many attempts may fail before the job waits for a judge. */
  private static final int TRIES = 3;

  private final Leases leases;
  private final Function<JobKind, Work> works;

  Attempts(Leases leases, Function<JobKind, Work> works) {
    this.leases = leases;
    this.works = works;
  }

  /**
   * Does the job, and returns the change that settles it.
   *
   * @throws HostException if the slot failed
   */
  Runnable run(Attempt attempt) {
    Job job = attempt.job();
    if (job.failures() >= TRIES) {
      return () -> giveUp(attempt, job.lastFailure());
    }
    try {
      Work.Ending ending = workOf(job).run(attempt);
      return () -> settle(attempt, ending);
    } catch (HostException e) {
      throw e;
    } catch (BadInputException e) {
      return () -> giveUp(attempt, String.valueOf(e.getMessage()));
    } catch (RuntimeException | Error e) {
      return Thread.currentThread().isInterrupted()
          ? () -> putBack(attempt, "interrupted")
          : () -> crashed(attempt, e);
    }
  }

  /** Costs the job no try. Returns false if it had been taken away already. */
  boolean putBack(Attempt attempt, String why) {
    return leases.release(
        attempt.lease(), () -> workOf(attempt.job()).requeued(attempt.job(), why));
  }

  /** Costs the job a try, after a failure of a slot that has nothing else wrong with it. */
  void blame(Job job, String reason) {
    leases.countFailure(job, reason);
  }

  void voidOldLeases() {
    leases.voidAll(job -> workOf(job).requeued(job, "the judge that had it stopped"));
  }

  private void settle(Attempt attempt, Work.Ending ending) {
    try {
      boolean accepted =
          switch (ending) {
            case Work.Ending.Done(Runnable record) -> leases.finish(attempt.lease(), record);
            case Work.Ending.Failed(String reason, Runnable record) ->
                fail(attempt, reason, record);
            case Work.Ending.Postponed(String why) -> putBack(attempt, why);
          };
      if (!accepted) {
        LOG.info("Discarded a late result for {}", attempt.job().task());
      }
    } catch (UncheckedIOException diskTrouble) {
      throw diskTrouble;
    } catch (RuntimeException e) {
      crashed(attempt, e);
    }
  }

  private void crashed(Attempt attempt, Throwable cause) {
    LOG.error("Failed on {}", attempt.job().task(), cause);
    String reason = "Jurybox failed: " + cause;
    fail(attempt, reason, () -> workOf(attempt.job()).givenUp(attempt, reason));
  }

  private boolean fail(Attempt attempt, String reason, Runnable recordIfLast) {
    Job job = attempt.job();
    if (job.failures() + 1 >= TRIES) {
      return markStuck(attempt, reason, recordIfLast);
    }
    return leases.release(
        attempt.lease(),
        () -> {
          leases.countFailure(job, reason);
          workOf(job).requeued(job, reason);
        });
  }

  private void giveUp(Attempt attempt, String reason) {
    markStuck(attempt, reason, () -> workOf(attempt.job()).givenUp(attempt, reason));
  }

  private boolean markStuck(Attempt attempt, String reason, Runnable record) {
    return leases.markStuck(
        attempt.lease(),
        () -> {
          leases.countFailure(attempt.job(), reason);
          record.run();
        });
  }

  private Work workOf(Job job) {
    return works.apply(job.task().kind());
  }
}
