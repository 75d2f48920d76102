package dev.jurybox.app.ui.shell;

import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Alerts;
import dev.jurybox.app.ui.session.JudgeModel;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.demo.Demo;
import dev.jurybox.contest.demo.DemoPlayer;
import dev.jurybox.contest.slip.Slip;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Plays the demo's teams once there is a host, so that the director sees them being judged. */
final class DemoPlay {
  private static final Texts TEXTS = Texts.beside(DemoPlay.class);

  private final Session session;
  private boolean started;

  private DemoPlay(Session session) {
    this.session = session;
  }

  static void whenHostIsReady(Session session) {
    session.judge().state().subscribe(new DemoPlay(session)::consider);
  }

  private void offerPortal(Slip slip) {
    session
        .alerts()
        .raise(
            new Alerts.Alert(
                "demo-login",
                Tone.ACCENT,
                TEXTS.get("demo.login", slip.login(), slip.password()),
                TEXTS.get("demo.portal"),
                () -> session.navigator().show(Navigator.PORTAL),
                () -> session.alerts().clear("demo-login")));
  }

  private void consider(JudgeModel.State state) {
    if (state instanceof JudgeModel.State.Here && !started) {
      started = true;
      session.work().read(() -> Demo.teamLogin(session.contest()), this::offerPortal);
      DemoPlayer player = session.own(DemoPlayer.start(session.contest()));
      BooleanProperty finished = new SimpleBooleanProperty();
      finished.subscribe((_, _) -> session.dialogs().toast(TEXTS.get("demo.finished")));
      Query outcome = Query.of(session.work(), player::finished, finished::set);
      session.now().subscribe((_, _) -> outcome.request());
    }
  }
}
