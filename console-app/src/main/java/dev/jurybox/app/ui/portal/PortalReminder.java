package dev.jurybox.app.ui.portal;

import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Alerts;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.slip.Holder;
import dev.jurybox.contest.vigil.Vigil;

/**
 * At the start, and after a crash or a takeover, a hall may be waiting for a portal that is off.
 */
public final class PortalReminder {
  private static final Texts TEXTS = Texts.beside(PortalReminder.class);
  private static final String KEY = "portal-off";

  private PortalReminder() {}

  /** Call it once, when the contest is opened. */
  public static void watch(Session session) {
    session
        .catalogue()
        .map(now -> Vigil.isLive(now.settings().schedule(), session.contest().clock().instant()))
        .subscribe(live -> {
          if (live) {
            raiseIfMissed(session);
          } else {
            clear(session);
          }
        });
    session.onNewLanguage(() -> {
      if (session.alerts().current().stream().anyMatch(alert -> alert.key().equals(KEY))) {
        raise(session);
      }
    });
  }

  private static void raiseIfMissed(Session session) {
    session
        .work()
        .read(
            () -> isExpected(session.contest()),
            expected -> {
              if (expected
                  && session.single(Serving.class, Serving::new).status().getValue() == null) {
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

  private static boolean isExpected(Contest contest) {
    return Vigil.isLive(contest.settings().get().schedule(), contest.clock().instant())
        && (!contest.sessions().latest().isEmpty()
            || Holder.all(contest).stream()
                .anyMatch(each -> each.team() != null && each.hasPassword()));
  }
}
