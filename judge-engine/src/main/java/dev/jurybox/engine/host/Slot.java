package dev.jurybox.engine.host;

import dev.jurybox.engine.sandbox.Sandbox;
import dev.jurybox.engine.sandbox.runner.WarmRunner;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;

/** One core of a host, doing one job at a time. */
public final class Slot {
  private final Host host;
  private final int number;
  private final boolean fair;
  private final WarmRunner runner;
  private final Semaphore turn = new Semaphore(1, true);

  Slot(Host host, int number, boolean fair, WarmRunner runner) {
    this.host = host;
    this.number = number;
    this.fair = fair;
    this.runner = runner;
  }

  public Host host() {
    return host;
  }

  /** From 1, within its host. */
  public int number() {
    return number;
  }

  /** False where slots outnumber cores, so that one run can slow another. */
  public boolean fair() {
    return fair;
  }

  /**
   * The slot's sandbox, for one job such as a submission; close it when the job is done. Waits
   * while another job has it.
   */
  public Sandbox borrow() {
    try {
      turn.acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("cancelled while waiting for a slot");
    }
    return runner.lend(host.toolchain().id(), turn::release);
  }

  void close() {
    runner.close();
  }
}
