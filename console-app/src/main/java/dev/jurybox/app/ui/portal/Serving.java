package dev.jurybox.app.ui.portal;

import dev.jurybox.app.Workstation;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.replay.Renderers;
import dev.jurybox.server.ContestServer;
import dev.jurybox.server.net.Identity;
import dev.jurybox.server.net.Listening;
import dev.jurybox.server.net.NetworkCard;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Starts and stops the server, which ends with the session at the latest. */
final class Serving implements AutoCloseable {
  private static final Texts TEXTS = Texts.beside(Serving.class);

  enum Security {
    PLAIN,
    GENERATED,
    OWN
  }

  /**
   * How it is being served.
   *
   * @param fingerprint empty without HTTPS
   * @param others this machine's other addresses, in case the hall is on one of those
   */
  record Status(String address, int port, String fingerprint, List<NetworkCard> others) {}

  private final Session session;
  private final ObjectProperty<Status> status = new SimpleObjectProperty<>();
  private final Query look;
  private @Nullable ContestServer server;
  private String fingerprint = "";

  Serving(Session session) {
    this.session = session;
    look = Query.of(session.work(), this::read, found -> status.set(found.orElse(null)));
    session.followAlways(look, Subject.ALERT);
    session.own(this);
    status.subscribe((_, _) -> PortalReminder.clear(session));
  }

  /** Its value is null while the portal is off. */
  ObservableValue<Status> status() {
    return status;
  }

  void start(String typed, Security security, List<Path> certificate) {
    session
        .work()
        .run(
            TEXTS.get("starting"),
            _ -> open(Listening.parse(typed), security, certificate),
            _ -> look.request());
  }

  void stop() {
    session
        .work()
        .run(
            TEXTS.get("stopping"),
            _ -> {
              close();
              return true;
            },
            _ -> look.request());
  }

  @Override
  public synchronized void close() {
    if (server != null) {
      server.close();
      server = null;
    }
  }

  private synchronized ContestServer open(
      Listening listening, Security security, List<Path> certificate) {
    Workstation workstation = session.desk().workstation();
    Identity identity =
        switch (security) {
          case PLAIN -> null;
          case GENERATED -> Identity.generated(workstation.settings(), workstation.clock());
          case OWN -> Identity.read(certificate);
        };
    close();
    fingerprint = identity == null ? "" : identity.fingerprint();
    server =
        ContestServer.start(
            session.contest(),
            identity == null ? listening : listening.secured(identity.context()),
            Renderers.installedIn(workstation.settings()));
    return server;
  }

  private synchronized Optional<Status> read() {
    return Optional.ofNullable(server)
        .map(open ->
            new Status(
                open.address(),
                open.port(),
                fingerprint,
                NetworkCard.ofThisMachine().stream()
                    .filter(card -> !open.address().contains("/" + card.address() + ":"))
                    .toList()));
  }
}
