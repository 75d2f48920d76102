package dev.jurybox.contest.dispatch;

import dev.jurybox.contest.queue.Lease;
import dev.jurybox.contest.queue.Leases;
import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.sandbox.Command;
import dev.jurybox.engine.sandbox.Limits;
import dev.jurybox.engine.sandbox.Sandbox;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread of one slot: it takes jobs while the slot works, and waits while it does not. */
final class SlotWorker {
  private static final Logger LOG = LoggerFactory.getLogger(SlotWorker.class);
  private static final Duration BETWEEN_PROBES = Duration.ofSeconds(2);
  private static final Command PROBE =
      Command.of(List.of("true"), Limits.of(Duration.ofSeconds(5), Size.ofMib(64), Size.ofKib(1)));

  /** What all slots of a dispatcher share. */
  record Shared(Leases leases, Attempts attempts, Turns turns, Clock clock, Runnable changed) {}

  private final Slot slot;
  private final Shared shared;
  private final Thread thread;
  private final AtomicInteger finished = new AtomicInteger();
  private volatile @Nullable Attempt current;
  private volatile String trouble = "";
  private volatile boolean leaving;

  SlotWorker(Slot slot, Shared shared, Consumer<SlotWorker> left) {
    this.slot = slot;
    this.shared = shared;
    thread =
        Thread.ofVirtual()
            .name("slot " + slot.number() + " of " + slot.host().name())
            .unstarted(() -> {
              work();
              left.accept(this);
            });
  }

  Slot slot() {
    return slot;
  }

  void start() {
    thread.start();
  }

  /** Leaves once its job is done. */
  void drain() {
    leaving = true;
    shared.turns().offer();
  }

  /** Leaves now. Its job is taken away first, so that nothing it still reports can count. */
  void stop() {
    drain();
    try {
      Attempt attempt = current;
      if (attempt != null) {
        shared.attempts().putBack(attempt, "its slot was stopped");
      }
    } catch (UncheckedIOException e) {
      LOG.warn("The job of a stopped slot stays leased until judging starts again", e);
    } finally {
      thread.interrupt();
    }
  }

  void awaitEnd(Duration most) throws InterruptedException {
    thread.join(most);
  }

  SlotStatus status() {
    Attempt attempt = current;
    String down = trouble;
    SlotStatus.State state =
        shared.turns().paused() ? SlotStatus.State.PAUSED : SlotStatus.State.IDLE;
    if (!down.isEmpty()) {
      state = SlotStatus.State.DOWN;
    } else if (attempt != null) {
      state = SlotStatus.State.BUSY;
    }
    return new SlotStatus(
        slot.host().name(),
        slot.number(),
        slot.fair(),
        state,
        attempt == null ? null : attempt.progress(),
        down,
        finished.get());
  }

  private void work() {
    try {
      while (shared.turns().take(() -> leaving)) {
        Optional<Lease> lease =
            insist(() -> shared.leases().next(() -> !shared.turns().paused() && !leaving));
        if (lease.isPresent()) {
          shared.turns().offer();
          attempt(lease.get());
        }
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    } finally {
      // It may have used up a turn that another slot needs.
      shared.turns().offer();
    }
  }

  private void attempt(Lease lease) throws InterruptedException {
    var attempt =
        new Attempt(lease, slot, shared.clock().instant(), shared.leases(), shared.changed());
    show(attempt);
    try {
      Runnable settlement = shared.attempts().run(attempt);
      insist(settlement);
      finished.incrementAndGet();
      show(null);
    } catch (HostException failure) {
      recover(attempt, String.valueOf(failure.getMessage()));
    }
  }

  /**
   * The job moves on at once. It loses a try only if the slot turns out to be well, as then the job
   * itself may be what breaks slots; an outage, however long, costs it nothing.
   */
  private void recover(Attempt attempt, String reason) throws InterruptedException {
    boolean wasOurs = insist(() -> shared.attempts().putBack(attempt, reason));
    show(null);
    if (leaving) {
      return;
    }
    LOG.warn("{} failed: {}", thread.getName(), reason);
    setTrouble(reason);
    if (!probe()) {
      do {
        Thread.sleep(BETWEEN_PROBES);
      } while (!leaving && !probe());
    } else if (wasOurs && !leaving) {
      insist(() -> shared.attempts().blame(attempt.job(), reason));
    }
    setTrouble("");
  }

  private boolean probe() {
    try (Sandbox sandbox = slot.borrow()) {
      return sandbox.run(PROBE).succeeded();
    } catch (RuntimeException e) {
      LOG.debug("{} is still down", thread.getName(), e);
      return false;
    }
  }

  private void insist(Runnable change) throws InterruptedException {
    insist(() -> {
      change.run();
      return true;
    });
  }

  /**
   * Repeats a change until the disk takes it, so that a full disk delays results and loses none.
   */
  private <T> T insist(Supplier<T> change) throws InterruptedException {
    while (true) {
      try {
        T result = change.get();
        setTrouble("");
        return result;
      } catch (RuntimeException e) {
        LOG.error("{} cannot write to the contest", thread.getName(), e);
        setTrouble(String.valueOf(e.getMessage()));
        Thread.sleep(BETWEEN_PROBES);
      }
    }
  }

  private void show(@Nullable Attempt attempt) {
    current = attempt;
    shared.changed().run();
  }

  private void setTrouble(String reason) {
    if (!reason.equals(trouble)) {
      trouble = reason;
      shared.changed().run();
    }
  }
}
