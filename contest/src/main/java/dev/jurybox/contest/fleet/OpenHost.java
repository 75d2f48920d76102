package dev.jurybox.contest.fleet;

import dev.jurybox.contest.alert.AlertKind;
import dev.jurybox.contest.dispatch.Dispatcher;
import dev.jurybox.contest.dispatch.SpareTime;
import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.host.HostHealth;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.language.Languages;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A host that has passed its self-test, from then until it is closed. */
public final class OpenHost {
  private static final Logger LOG = LoggerFactory.getLogger(OpenHost.class);
  private static final int MOST_READINGS = 180;

  /** A failure that comes sooner may be that of one container only. */
  private static final Duration PROMPT = Duration.ofSeconds(1);

  private final Host host;
  private final Crew crew;
  private final Dispatcher dispatcher;
  private final Set<Slot> joined = new HashSet<>();
  private final Deque<Readings> history = new ArrayDeque<>();
  private final Thread chores = Thread.ofVirtual().name("chores").unstarted(this::doChores);
  private volatile Set<Shortage> shortages = Set.of();
  private Languages tested;

  OpenHost(Host host, Crew crew) {
    this.host = host;
    this.crew = crew;
    dispatcher = crew.judging().dispatcher();
    tested = crew.contest().languages().get();
  }

  public Host host() {
    return host;
  }

  /** About one a second, for the last three minutes, oldest first. */
  public synchronized List<Readings> history() {
    return List.copyOf(history);
  }

  public Set<Shortage> shortages() {
    return shortages;
  }

  /** Of the fixed workload. */
  public Optional<Duration> timingOf(Slot slot) {
    return crew.stopwatch().timingOf(slot);
  }

  /** The only host starts at once, and is timed when idle: there is nothing to compare it with. */
  void begin() {
    boolean alone = dispatcher.snapshot().slots().isEmpty();
    for (Slot slot : host.slots()) {
      if (!alone) {
        crew.stopwatch().time(slot);
      }
      join(slot);
    }
    chores.start();
  }

  /**
   * The heartbeat.
   *
   * @throws HostException if the host is lost
   */
  Set<Shortage> measure() {
    var readings = new Readings(askTwice(), host.slots().stream().map(Slot::health).toList());
    synchronized (this) {
      history.addLast(readings);
      if (history.size() > MOST_READINGS) {
        history.removeFirst();
      }
    }
    shortages = Shortage.in(readings.host(), shortages);
    return shortages;
  }

  /** A slot that is still finishing its job joins at a later call. */
  void work() {
    host.slots().stream().filter(slot -> !dispatcher.has(slot)).forEach(this::join);
  }

  /** Takes no new jobs. Returns whether the last has ended. */
  boolean rest() {
    joined.forEach(dispatcher::drain);
    joined.clear();
    return host.slots().stream().noneMatch(dispatcher::has);
  }

  /** {@code loss} is the reason, if the host has failed. */
  void close(Optional<String> loss) {
    chores.interrupt();
    try (host) {
      loss.ifPresentOrElse(
          reason -> dispatcher.lose(host.slots(), reason), () -> dispatcher.remove(host.slots()));
    }
    Threads.awaitEnd(chores);
    crew.stopwatch().forget(host);
    crew.contest().alerts().clear(AlertKind.LANGUAGE_FAILS, host.name());
  }

  private void join(Slot slot) {
    joined.add(slot);
    dispatcher.join(slot, () -> Shortage.in(host.health(), shortages).isEmpty());
  }

  private HostHealth askTwice() {
    long before = System.nanoTime();
    try {
      return host.health();
    } catch (HostException e) {
      if (System.nanoTime() - before > PROMPT.toNanos()) {
        throw e;
      }
      return host.health();
    }
  }

  private void doChores() {
    try {
      Languages warm = null;
      long nextTiming = System.nanoTime();
      while (true) {
        try {
          Languages languages = crew.contest().languages().get();
          if (System.nanoTime() - nextTiming >= 0 && languages.equals(warm)) {
            nextTiming = crew.stopwatch().timeWhenIdle(host).toNanos() + System.nanoTime();
          } else if (!languages.equals(warm)) {
            warm = languages;
            if (!prepareFor(languages)) {
              warm = null;
            }
          }
        } catch (HostException | UncheckedIOException e) {
          LOG.debug("A chore on {} failed", host, e);
        }
        Thread.sleep(Keeper.BEAT);
      }
    } catch (InterruptedException | CancellationException closed) {
      Thread.currentThread().interrupt();
    }
  }

  /** False if it gave way to a job, and is to be tried again. */
  private boolean prepareFor(Languages languages) throws InterruptedException {
    if (!languages.equals(tested)) {
      tested = languages;
      var _ = crew.induction().test(host, Progress.IGNORED);
    }
    Slot slot = host.slots().getLast();
    return new SpareTime(dispatcher)
        .use(slot, () -> crew.judging().judge().warmUp(slot, languages));
  }
}
