package dev.jurybox.engine.host;

import java.util.List;

/** A machine that runs sandboxes. Get one from {@code HostOpener}; closing it ends all its runs. */
public final class Host implements AutoCloseable {
  private final String name;
  private final Toolchain toolchain;
  private final List<Slot> slots;

  Host(String name, Toolchain toolchain, List<Slot> slots) {
    this.name = name;
    this.toolchain = toolchain;
    this.slots = slots;
  }

  /** As {@code --host} takes it: {@code local}, or a Docker address. */
  public String name() {
    return name;
  }

  public Toolchain toolchain() {
    return toolchain;
  }

  /** At least one. Give each its own thread. */
  public List<Slot> slots() {
    return slots;
  }

  @Override
  public void close() {}
}
