package dev.jurybox.app.ui.live;

import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Alerts;
import dev.jurybox.app.ui.session.JudgeModel;
import dev.jurybox.contest.dispatch.QueueSnapshot;
import java.time.Duration;
import java.util.List;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The answer to "is everything all right?", in a few words and a line more. */
record Health(Tone tone, Ikon icon, String headline, String detail) {
  private static final Texts TEXTS = Texts.beside(Health.class);
  private static final Duration LONG_WAIT = Duration.ofMinutes(1);

  static Health of(
      JudgeModel.State state,
      QueueSnapshot queue,
      List<Alerts.Alert> alerts,
      Duration longestWait) {
    if (state instanceof JudgeModel.State.Opening) {
      return new Health(
          Tone.ACCENT,
          Feather.LOADER,
          TEXTS.get("health.opening"),
          TEXTS.get("health.openingHint"));
    }
    if (state instanceof JudgeModel.State.NoHost) {
      return of(Tone.DANGER, TEXTS.get("health.noHost"), TEXTS.get("health.noHostHint"));
    }
    if (queue.paused()) {
      return new Health(
          Tone.WARNING,
          Feather.PAUSE_CIRCLE,
          TEXTS.get("health.paused"),
          TEXTS.get("health.pausedHint"));
    }
    if (alerts.stream().anyMatch(alert -> alert.tone() != Tone.ACCENT)) {
      return of(
          alerts.getFirst().tone(),
          TEXTS.get("health.attention"),
          TEXTS.get("health.alerts", alerts.size()));
    }
    if (longestWait.compareTo(LONG_WAIT) >= 0) {
      return of(
          Tone.WARNING,
          TEXTS.get("health.behind"),
          TEXTS.get("health.behindHint", Formats.roughly(longestWait)));
    }
    if (state instanceof JudgeModel.State.Elsewhere) {
      return new Health(
          Tone.ACCENT,
          Feather.EYE,
          TEXTS.get("health.following"),
          TEXTS.get("health.followingHint"));
    }
    boolean idle = queue.running().isEmpty() && queue.backlog().waiting() == 0;
    return of(
        Tone.SUCCESS, TEXTS.get("health.well"), TEXTS.get(idle ? "health.idle" : "health.busy"));
  }

  private static Health of(Tone tone, String headline, String detail) {
    return new Health(tone, tone.icon(), headline, detail);
  }
}
