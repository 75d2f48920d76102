package dev.jurybox.contest.judging;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.dispatch.Dispatcher;
import dev.jurybox.contest.dispatch.JudgeLock;
import dev.jurybox.contest.dispatch.Work;
import dev.jurybox.contest.queue.JobKind;
import dev.jurybox.engine.host.Host;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * Judges a contest until it is closed. Only one can run on a contest, across all processes.
 *
 * <p>It starts with no hosts, so that they can be added as they become ready. Whoever opened them
 * closes them, after this.
 */
public final class Judging implements AutoCloseable {
  private final JudgeLock lock;
  private final Dispatcher dispatcher;

  private Judging(JudgeLock lock, Dispatcher dispatcher) {
    this.lock = lock;
    this.dispatcher = dispatcher;
  }

  /**
   * Takes over from whichever judge had the contest last.
   *
   * @param cache the user's cache folder, for compiled programs
   * @throws HostException if the contest is being judged already
   */
  public static Judging start(Contest contest, Path cache) {
    JudgeLock lock = JudgeLock.take(contest.folder());
    try {
      // This run's hosts may have the compiler that the last one's lacked.
      contest.queue().retryStuck(task -> task.kind() == JobKind.TIME_LIMIT);
      return new Judging(
          lock,
          new Dispatcher(contest.store(), contest.queue(), works(contest, cache), contest.clock()));
    } catch (RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** All its slots start taking jobs. */
  public void add(Host host) {
    host.slots().forEach(dispatcher::join);
  }

  /** For pausing, watching, and taking slots away. */
  public Dispatcher dispatcher() {
    return dispatcher;
  }

  /** Running jobs go back to the queue. Closing twice does no harm. */
  @Override
  public void close() {
    try (lock) {
      dispatcher.close();
    }
  }

  @SuppressWarnings("UnusedVariable")
  private static Function<JobKind, Work> works(Contest contest, Path cache) {
    return kind -> {
      throw new IllegalStateException("no work is registered for " + kind);
    };
  }
}
