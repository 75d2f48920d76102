package dev.jurybox.contest.dispatch;

import dev.jurybox.contest.queue.Job;
import dev.jurybox.contest.queue.Lease;
import dev.jurybox.contest.queue.Leases;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.judge.JudgeListener.Stage;
import java.time.Instant;

/** One slot's go at one job. */
public final class Attempt {
  private final Lease lease;
  private final Slot slot;
  private final Instant startedAt;
  private final Leases leases;
  private final Runnable onProgress;
  private volatile RunningJob progress;

  Attempt(Lease lease, Slot slot, Instant startedAt, Leases leases, Runnable onProgress) {
    this.lease = lease;
    this.slot = slot;
    this.startedAt = startedAt;
    this.leases = leases;
    this.onProgress = onProgress;
    progress = at(Stage.COMPILING, 0, 0);
  }

  public Job job() {
    return lease.job();
  }

  public Slot slot() {
    return slot;
  }

  public Instant startedAt() {
    return startedAt;
  }

  /** Shows progress in this process. It touches no disk, so call it for every test. */
  public void show(Stage stage, int step, int steps) {
    progress = at(stage, step, steps);
    onProgress.run();
  }

  /** Records progress in the contest, unless the job has been taken away. */
  public void note(Runnable record) {
    leases.note(lease, record);
  }

  Lease lease() {
    return lease;
  }

  RunningJob progress() {
    return progress;
  }

  private RunningJob at(Stage stage, int step, int steps) {
    return new RunningJob(
        lease.job(), slot.host().name(), slot.number(), startedAt, stage, step, steps);
  }
}
