package dev.jurybox.engine.host;

import dev.jurybox.engine.sandbox.Sandbox;
import java.util.function.Supplier;

/** One core of a host, doing one job at a time. */
public final class Slot {
  private final Host host;
  private final int number;
  private final boolean fair;
  private final Supplier<Sandbox> sandboxes;

  Slot(Host host, int number, boolean fair, Supplier<Sandbox> sandboxes) {
    this.host = host;
    this.number = number;
    this.fair = fair;
    this.sandboxes = sandboxes;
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
    return sandboxes.get();
  }
}
