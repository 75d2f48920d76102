package dev.jurybox.engine.host.selftest;

import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.sandbox.Command;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Limits;
import dev.jurybox.engine.sandbox.Outcome;
import dev.jurybox.engine.sandbox.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** The self-test's C program, which is compiled once on each host and kept there. */
record Probe(Sandbox sandbox, String program) {
  /** So generous in time that a loaded host changes no outcome. */
  static final Limits ROOMY = Limits.of(Duration.ofSeconds(30), Size.ofMib(256), Size.ofMib(8));

  private static final Content SOURCE = source();

  static Probe in(Host host, Sandbox sandbox) {
    String key = "self-test " + SOURCE.blob().sha256();
    Command compile =
        Command.of(
                List.of("gcc", "-O1", "-pthread", "-o", "probe", "probe.c"),
                ROOMY.allowingProcesses())
            .withFile("probe.c", SOURCE)
            .withResult("probe");
    String folder =
        sandbox
            .findKept(key)
            .or(() -> sandbox.buildAndKeep(key, compile))
            .orElseThrow(() ->
                new HostException(
                    "%s: gcc cannot compile the self-test; give the host its image again\n%s"
                        .formatted(host.name(), sandbox.run(compile).stderr())));
    return new Probe(sandbox, folder + "/probe");
  }

  Outcome run(String behaviour, Limits limits) {
    return sandbox.run(Command.of(List.of(program, behaviour), limits));
  }

  private static Content source() {
    try (InputStream file = Probe.class.getResourceAsStream("probe.c")) {
      return Content.of(Objects.requireNonNull(file).readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
