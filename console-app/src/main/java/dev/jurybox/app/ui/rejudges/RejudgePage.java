package dev.jurybox.app.ui.rejudges;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.rejudge.Rejudge;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One rejudge: how far it is, what it would change, and what that does to the standings. */
final class RejudgePage extends Page {
  private static final Texts TEXTS = Texts.beside(RejudgePage.class);

  private final HBox state = Nodes.rigid(Nodes.row());
  private final ProgressBar bar = Nodes.rigid(Nodes.styled(new ProgressBar(0), "rejudge-bar"));
  private final Label progress = new Label();
  private final HBox tally = Nodes.rigid(Nodes.row());

  private final Button retry;
  private final Button announcement;

  RejudgePage(Session session, String id, Runnable back) {
    super(TEXTS.get("page.title", id));
    setId("rejudge-detail");
    var model = new RejudgeModel(session, this, id);
    var actions = new RejudgeActions(session, model);
    retry = Buttons.plain(TEXTS.get("retry"), actions::resume);
    announcement =
        Buttons.plain(
            TEXTS.get("announcement"),
            Feather.VOLUME_2,
            () -> session.navigator().show(Navigator.CLARIFICATIONS));
    Stream.of(retry, announcement)
        .forEach(button -> Nodes.setShown(Nodes.styled(button, Styles.SMALL), false));
    addBack(TEXTS.get("page.back"), back);
    addActions(actions);
    subtitleProperty()
        .bind(
            model.rejudge.map(now ->
                now.plan().reason().isEmpty()
                    ? Phrases.selection(now.selection())
                    : now.plan().reason()));

    HBox strip =
        Nodes.styled(
            Nodes.row(state, bar, progress, Nodes.spacer(), tally, retry, announcement),
            "panel",
            "rejudge-strip");
    strip.setMinHeight(USE_PREF_SIZE);
    var matrix = new Card(TEXTS.get("matrix"), new MatrixView(model));
    matrix.setMinHeight(USE_PREF_SIZE);
    VBox summary =
        Nodes.styled(
            new VBox(matrix, Nodes.grow(new Card(TEXTS.get("effect"), EffectTable.of(model)))),
            "rejudge-summary");
    var runs = new RunsView(session);
    SplitPane details =
        new SplitPane(new ChangesTable(session, model, runs::show).card(), new Card(runs));
    details.setOrientation(Orientation.VERTICAL);
    details.setDividerPositions(0.46);
    details.setPrefWidth(720);
    HBox body = Nodes.styled(new HBox(summary, Nodes.grow(details)), "evenly");
    body.setMinHeight(0);
    getChildren().addAll(strip, Nodes.grow(body));

    model.rejudge.subscribe((_, now) -> show(now));
    model.view.subscribe((_, now) -> show(now));
  }

  private void show(Rejudge rejudge) {
    state.getChildren().setAll(Marks.state(rejudge.state()));
    bar.setProgress((double) rejudge.runsDone() / rejudge.runs());
    Nodes.setShown(bar, rejudge.state().isOpen() && rejudge.runsDone() < rejudge.runs());
    Duration left = rejudge.timeLeft();
    String runs = TEXTS.get("progress.runs", rejudge.runsDone(), rejudge.runs());
    progress.setText(
        switch (rejudge.state()) {
          case RUNNING ->
              left == null
                  ? runs
                  : TEXTS.get("progress.left", runs, Formats.roughly(left.plusSeconds(1)));
          case PAUSED -> runs;
          case READY -> TEXTS.get("progress.ready", rejudge.submissions());
          case APPLIED -> TEXTS.get("progress.applied");
          case UNDONE -> TEXTS.get("progress.undone");
          case CANCELLED -> TEXTS.get("progress.cancelled");
        });
  }

  private void show(RejudgeModel.View view) {
    List<Node> figures = new ArrayList<>();
    figures.add(new Badge(TEXTS.get("tally.changes", view.changes().size()), Tone.NEUTRAL));
    if (view.gains() > 0) {
      figures.add(
          new Badge(TEXTS.get("tally.gains", view.gains()), Feather.ARROW_UP, Tone.SUCCESS));
    }
    if (view.losses() > 0) {
      figures.add(
          new Badge(TEXTS.get("tally.losses", view.losses()), Feather.ARROW_DOWN, Tone.DANGER));
    }
    if (view.unstable() > 0) {
      figures.add(
          new Badge(TEXTS.get("tally.unstable", view.unstable()), Feather.ACTIVITY, Tone.WARNING));
    }
    if (view.failed() > 0) {
      figures.add(
          new Badge(TEXTS.get("tally.failed", view.failed()), Feather.ALERT_TRIANGLE, Tone.DANGER));
    }
    Rejudge.State now = view.preview().rejudge().state();
    Nodes.setShown(retry, now.isOpen() && view.failed() > 0);
    Nodes.setShown(announcement, now == Rejudge.State.APPLIED && !view.changes().isEmpty());
    tally.getChildren().setAll(figures);
  }
}
