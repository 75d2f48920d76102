package dev.jurybox.engine.host;

import dev.jurybox.engine.sandbox.Sandbox;

/** Two sandboxes on one slot's core, which share no files, processes or network. */
public record SandboxPair(Side first, Side second) implements AutoCloseable {
  public record Side(Sandbox sandbox, Toolchain toolchain) {}

  @Override
  public void close() {
    try (Sandbox _ = first.sandbox();
        Sandbox _ = second.sandbox()) {
      // Each is closed even if the other fails, and the first hands the slot back.
    }
  }
}
