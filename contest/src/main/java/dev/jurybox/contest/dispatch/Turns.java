package dev.jurybox.contest.dispatch;

import java.util.function.BooleanSupplier;

/** Lets idle slots sleep, and wakes one at a time to look at the queue. */
final class Turns {
  private boolean offered = true;
  private volatile boolean paused;

  /** There may be a job, or a sleeper's reason to leave. */
  synchronized void offer() {
    offered = true;
    notifyAll();
  }

  /** Returns false, with no turn taken, once {@code leaving} says so. */
  synchronized boolean take(BooleanSupplier leaving) throws InterruptedException {
    while (!leaving.getAsBoolean()) {
      if (offered && !paused) {
        offered = false;
        return true;
      }
      wait();
    }
    return false;
  }

  boolean paused() {
    return paused;
  }

  void setPaused(boolean paused) {
    this.paused = paused;
    offer();
  }
}
