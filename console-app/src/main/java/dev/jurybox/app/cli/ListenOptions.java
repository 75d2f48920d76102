package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.replay.Renderers;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.server.ContestServer;
import dev.jurybox.server.net.Firewall;
import dev.jurybox.server.net.Identity;
import dev.jurybox.server.net.Listening;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether and where a command serves the hall. */
final class ListenOptions {
  @Option(
      names = "--listen",
      paramLabel = "ADDR:PORT",
      description = "Serve the team portal and the APIs there, as in 0.0.0.0:8080.")
  private @Nullable String listen;

  @Option(names = "--https", description = "Serve with HTTPS, under a generated certificate.")
  private boolean https;

  @Option(
      names = "--certificate",
      paramLabel = "PEM",
      description =
          "Serve with HTTPS, under your certificate. Repeat it for the file with the key.")
  private List<Path> certificate = new ArrayList<>();

  /** Null unless the user said where to listen. */
  @Nullable ContestServer serve(Contest contest, Workstation workstation, Terminal terminal) {
    boolean secure = https || !certificate.isEmpty();
    if (listen == null) {
      if (secure) {
        throw new BadInputException("HTTPS needs an address; add --listen 0.0.0.0:8443");
      }
      return null;
    }
    Listening listening = Listening.parse(listen);
    if (secure) {
      Identity identity =
          certificate.isEmpty()
              ? Identity.generated(workstation.settings(), workstation.clock())
              : Identity.read(certificate);
      terminal.tell("The certificate's SHA-256 is " + identity.fingerprint());
      listening = listening.secured(identity.context());
    }
    ContestServer server =
        ContestServer.start(contest, listening, Renderers.installedIn(workstation.settings()));
    terminal.tell("The portal is at " + server.address());
    if (listening.everywhere()) {
      terminal.tell(
          "If a firewall keeps teams out, run: "
              + String.join(", or: ", Firewall.commands(server.port())));
    }
    return server;
  }
}
