package dev.jurybox.app.cli;

import dev.jurybox.contest.Contest;
import dev.jurybox.server.ContestServer;
import dev.jurybox.server.net.Listening;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether and where a command serves the hall. */
final class ListenOptions {
  @Option(
      names = "--listen",
      paramLabel = "ADDR:PORT",
      description = "Serve the team portal and the APIs there, as in 0.0.0.0:8080.")
  private @Nullable String listen;

  /** Null unless the user said where to listen. */
  @Nullable ContestServer serve(Contest contest, Terminal terminal) {
    if (listen == null) {
      return null;
    }
    ContestServer server = ContestServer.start(contest, Listening.parse(listen));
    terminal.tell("The portal is at " + server.address());
    return server;
  }
}
