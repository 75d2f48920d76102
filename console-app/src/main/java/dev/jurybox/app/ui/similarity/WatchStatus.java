package dev.jurybox.app.ui.similarity;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.contest.similarity.Watch;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** Whether the comparison is up to date, with the way to stop it or to hurry it. */
final class WatchStatus extends HBox {
  private static final Texts TEXTS = Texts.beside(WatchStatus.class);

  private final Label words = Nodes.muted("");
  private final ProgressBar bar = Nodes.styled(new ProgressBar(), Styles.SMALL);
  private final Button cancel;
  private final Button now;
  private final Button why;

  WatchStatus(ReviewModel model) {
    getStyleClass().addAll("row", "watch-status");
    Watch watch = model.review.watch();
    cancel = Buttons.plain(TEXTS.get("watch.cancel"), watch::cancel);
    now = Buttons.plain(TEXTS.get("watch.now"), watch::checkNow);
    why =
        Buttons.plain(
            TEXTS.get("watch.why"),
            () -> {
              if (model.state.get() instanceof Watch.State.Failed(Throwable cause)) {
                model.desk.dialogs().error(TEXTS.get("watch.failed"), Formats.failure(cause));
              }
            });
    Stream.of(cancel, now, why).forEach(button -> Nodes.styled(button, Styles.SMALL));
    getChildren().addAll(words, bar, why, now, cancel);
    model.state.subscribe(this::show);
  }

  private void show(Watch.State state) {
    words.setText(
        switch (state) {
          case Watch.State.Current _ -> TEXTS.get("watch.current");
          case Watch.State.Due _ -> TEXTS.get("watch.due");
          case Watch.State.Working working -> TEXTS.name(working.stage());
          case Watch.State.Yielding _ -> TEXTS.get("watch.yielding");
          case Watch.State.Stopped _ -> TEXTS.get("watch.stopped");
          case Watch.State.Failed _ -> TEXTS.get("watch.failed");
        });
    boolean working = state instanceof Watch.State.Working;
    bar.setProgress(
        state instanceof Watch.State.Working(_, int done, int total)
            ? done / Math.max(1.0, total)
            : 0);
    Nodes.setShown(bar, working);
    Nodes.setShown(cancel, working);
    Nodes.setShown(why, state instanceof Watch.State.Failed);
    Nodes.setShown(now, !working && !(state instanceof Watch.State.Current));
  }
}
