package dev.jurybox.contest.vigil;

import dev.jurybox.contest.Contest;
import dev.jurybox.engine.Progress;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Backs a contest up at once, then again and again, and a last time when it is closed. */
public final class BackupRounds implements AutoCloseable {
  public static final Duration INTERVAL = Duration.ofMinutes(1);

  private static final Logger LOG = LoggerFactory.getLogger(BackupRounds.class);

  private final Contest contest;

  /**
   * A platform thread, since SQLite would hold a virtual one's carrier while a slow stick writes.
   */
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().daemon().name("backup").factory());

  private long lastEvent = -1;

  public BackupRounds(Contest contest, Duration interval) {
    this.contest = contest;
    var _ =
        thread.scheduleWithFixedDelay(this::round, 0, interval.toMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    if (!thread.isShutdown()) {
      thread.execute(this::round);
      thread.close();
    }
  }

  /**
   * While the clock runs, even a backup with nothing new shortens the interval that could be lost.
   */
  private void round() {
    try {
      long latest = contest.events().lastId();
      if (contest.backups().folder().isPresent()
          && (latest != lastEvent || Vigil.isLive(contest))) {
        contest.backups().backUp(Progress.IGNORED);
        lastEvent = latest;
      }
    } catch (UncheckedIOException e) {
      LOG.info("The backup failed, as its alert says", e);
    } catch (RuntimeException e) {
      LOG.error("The backup failed", e);
    }
  }
}
