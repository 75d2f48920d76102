package dev.jurybox.engine.host.open;

import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.host.Slot;
import java.util.List;

/** Open hosts, at least one, which are closed together. */
public record Hosts(List<Host> all) implements AutoCloseable {
  public List<Slot> slots() {
    return all.stream().flatMap(host -> host.slots().stream()).toList();
  }

  @Override
  public void close() {
    all.forEach(Host::close);
  }
}
