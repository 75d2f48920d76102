package dev.jurybox.contest.dispatch;

import dev.jurybox.contest.event.Event;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.event.Subscription;
import dev.jurybox.contest.queue.Backlog;
import dev.jurybox.contest.queue.JobKind;
import dev.jurybox.contest.queue.JobQueue;
import dev.jurybox.contest.queue.Leases;
import dev.jurybox.contest.store.Store;
import dev.jurybox.engine.host.Slot;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** Keeps every slot that has joined busy with the queue's jobs. Its owner holds the judge lock. */
public final class Dispatcher implements AutoCloseable {
  private static final Duration STOPPING = Duration.ofSeconds(5);

  private final JobQueue queue;
  private final Clock clock;
  private final Turns turns = new Turns();
  private final SlotWorker.Shared shared;
  private final List<SlotWorker> workers = new CopyOnWriteArrayList<>();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final QueueHistory history = new QueueHistory();
  private final Subscription events;
  private final Thread sampler;
  private volatile Backlog backlog;

  /** Takes back the jobs of an earlier judge, and starts with no slots. */
  public Dispatcher(Store store, JobQueue queue, Function<JobKind, Work> works, Clock clock) {
    this.queue = queue;
    this.clock = clock;
    var leases = new Leases(store);
    var attempts = new Attempts(leases, works);
    attempts.voidOldLeases();
    shared = new SlotWorker.Shared(leases, attempts, turns, clock, this::changed);
    long seen = store.events().lastId();
    backlog = queue.backlog();
    events = store.events().follow(seen, this::heard);
    sampler = Thread.ofVirtual().name("queue-history").start(this::sample);
  }

  /** The slot starts taking jobs. */
  public void join(Slot slot) {
    var worker = new SlotWorker(slot, shared, this::left);
    workers.add(worker);
    worker.start();
    changed();
  }

  /** The slot finishes its job, and then leaves. */
  public void drain(Slot slot) {
    workersOf(slot).forEach(SlotWorker::drain);
  }

  /** The slot leaves now; its job goes back to the queue, and a late result is discarded. */
  public void remove(Slot slot) {
    for (SlotWorker worker : workersOf(slot)) {
      worker.stop();
      left(worker);
    }
  }

  /** Running jobs finish, and no other starts. It does not block. */
  public void pause() {
    turns.setPaused(true);
    changed();
  }

  public void resume() {
    turns.setPaused(false);
    changed();
  }

  /** Made from memory, so cheap enough for every frame. */
  public QueueSnapshot snapshot() {
    return new QueueSnapshot(
        turns.paused(), backlog, workers.stream().map(SlotWorker::status).toList());
  }

  /** One sample a second for the last hour, oldest first. */
  public List<QueueSample> history() {
    return history.samples();
  }

  /**
   * Tells the listener that the snapshot or the history has changed. It is called on any thread, up
   * to twice a test, so it should only take note.
   */
  public Subscription onChange(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Waits until no job runs and none can; see {@link JobQueue#isIdle}. */
  public void awaitIdle() throws InterruptedException {
    var changes = new Semaphore(0);
    try (Subscription _ = onChange(changes::release)) {
      while (!snapshot().running().isEmpty() || !queue.isIdle()) {
        changes.acquire();
        changes.drainPermits();
      }
    }
  }

  /** Puts running jobs back in the queue, at no cost to them. */
  @Override
  public void close() {
    List<SlotWorker> all = List.copyOf(workers);
    all.forEach(SlotWorker::drain);
    all.forEach(SlotWorker::stop);
    events.close();
    sampler.interrupt();
    try {
      for (SlotWorker worker : all) {
        worker.awaitEnd(STOPPING);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private List<SlotWorker> workersOf(Slot slot) {
    return workers.stream().filter(worker -> worker.slot().equals(slot)).toList();
  }

  private void left(SlotWorker worker) {
    workers.remove(worker);
    changed();
  }

  private void heard(List<Event> batch) {
    if (batch.stream().anyMatch(event -> event.subject() == Subject.JOB)) {
      turns.offer();
      backlog = queue.backlog();
      changed();
    }
  }

  private void sample() {
    try {
      while (true) {
        history.add(clock.instant(), snapshot());
        changed();
        Thread.sleep(QueueHistory.INTERVAL);
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void changed() {
    listeners.forEach(Runnable::run);
  }
}
