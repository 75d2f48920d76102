package dev.jurybox.app.ui.portal;

import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Alerts;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.vigil.Vigil;

/** After a crash or a takeover the portal is off, and a hall is waiting for it. */
public final class PortalReminder {
  private static final Texts TEXTS = Texts.beside(PortalReminder.class);
  private static final String KEY = "portal-off";

  private PortalReminder() {}

  /** Call it once, when the contest is opened. */
  public static void raiseIfMissed(Session session) {
    session
        .work()
        .read(
            () -> isMissed(session.contest()),
            missed -> {
              if (missed) {
                raise(session);
              }
            });
    session.onNewLanguage(() -> {
      if (session.alerts().current().stream().anyMatch(alert -> alert.key().equals(KEY))) {
        raise(session);
      }
    });
  }

  private static void raise(Session session) {
    session
        .alerts()
        .raise(
            new Alerts.Alert(
                KEY,
                Tone.WARNING,
                TEXTS.get("missed"),
                TEXTS.get("missed.fix"),
                () -> session.navigator().show(Navigator.PORTAL, Navigator.SERVING_TAB),
                () -> clear(session)));
  }

  static void clear(Session session) {
    session.alerts().clear(KEY);
  }

  private static boolean isMissed(Contest contest) {
    return Vigil.isLive(contest.settings().get().schedule(), contest.clock().instant())
        && !contest.sessions().latest().isEmpty();
  }
}
