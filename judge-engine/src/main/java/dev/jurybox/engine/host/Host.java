package dev.jurybox.engine.host;

import dev.jurybox.engine.HostException;
import dev.jurybox.engine.sandbox.runner.Machine;
import dev.jurybox.engine.sandbox.runner.WarmRunner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A machine that runs sandboxes. Get one from {@code HostOpener}; closing it ends all its runs. */
public final class Host implements AutoCloseable {
  private final Engine engine;
  private final List<Slot> slots;

  private Host(Engine engine, List<OptionalInt> cpus, int jobsPerSandbox) {
    this.engine = engine;
    List<Slot> made = new ArrayList<>();
    for (OptionalInt cpu : cpus) {
      var runner = new WarmRunner(engine.name(), engine, cpu, jobsPerSandbox);
      made.add(new Slot(this, made.size() + 1, cpu.isPresent(), runner));
    }
    slots = List.copyOf(made);
  }

  /**
   * Proves that a sandbox really starts. The host owns the engine from here on, even if it fails.
   *
   * @param slots empty for as many as there are free cores
   * @param jobsPerSandbox how many jobs a sandbox serves before it is replaced
   */
  public static Host open(Engine engine, Cores cores, OptionalInt slots, int jobsPerSandbox) {
    try {
      Machine machine = WarmRunner.probe(engine.name(), engine);
      return new Host(engine, cores.deal(machine, engine.isOwnMachine(), slots), jobsPerSandbox);
    } catch (RuntimeException e) {
      engine.close();
      Optional<String> remedy = engine.remedy(String.valueOf(e.getMessage()));
      throw remedy.isPresent() ? new HostException(e.getMessage() + "\n" + remedy.get(), e) : e;
    }
  }

  /** As {@code --host} takes it: {@code local}, or a Docker address. */
  public String name() {
    return engine.name();
  }

  public Toolchain toolchain() {
    return engine.toolchain();
  }

  /** At least one. Give each its own thread. */
  public List<Slot> slots() {
    return slots;
  }

  @Override
  public void close() {
    slots.forEach(Slot::close);
    engine.close();
  }

  @Override
  public String toString() {
    return name();
  }
}
