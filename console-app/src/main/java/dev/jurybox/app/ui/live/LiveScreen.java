package dev.jurybox.app.ui.live;

import dev.jurybox.app.ui.clock.ClockAction;
import dev.jurybox.app.ui.clock.ClockControls;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.readiness.Checklist;
import dev.jurybox.app.ui.session.JudgeModel;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.dispatch.QueueSnapshot;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The screen for the wall: the judge's health and figures, the queue, and the latest verdicts. */
public final class LiveScreen extends Page {
  private static final Texts TEXTS = Texts.beside(LiveScreen.class);

  public static final Screen SCREEN =
      new Screen(Navigator.LIVE, () -> TEXTS.get("title"), Feather.ACTIVITY, LiveScreen::new);

  private final Session session;
  private final LiveModel model;

  private LiveScreen(Session session) {
    super(TEXTS.get("title"));
    this.session = session;
    model = new LiveModel(session, this);
    subtitleProperty()
        .bind(
            session
                .catalogue()
                .map(now -> TEXTS.get("subtitle", now.problems().size(), now.teams().size())));
    addActions(pauseButton(), startButton());

    HBox tables =
        Nodes.evenly(
            new Card(TEXTS.get("queue"), LiveTables.queue(session, model)),
            new Card(TEXTS.get("recent"), LiveTables.recent(session, model)));
    ((Region) tables.getChildren().getFirst())
        .prefWidthProperty()
        .bind(widthProperty().multiply(0.19));
    tables.getStyleClass().add("live-tables");
    QueueCharts charts = new QueueCharts(session, this);
    HBox foot =
        Nodes.styled(
            Nodes.evenly(
                charts.depth(),
                charts.waiting(),
                new Card(TEXTS.get("slots"), new SlotsView(session))),
            "live-foot");
    // Before the start, the charts have nothing to show, and the checklist takes their room.
    var checklist = new Checklist(session);
    checklist.setMinHeight(USE_PREF_SIZE);
    Nodes.shownWhen(checklist.visibleProperty().not(), foot);
    VBox body =
        new VBox(
            new Summary(session, model),
            new Troubles(session),
            checklist,
            Nodes.grow(tables),
            foot);
    getChildren().add(Nodes.grow(Nodes.filling(Nodes.styled(body, "live-body"))));
  }

  private Node pauseButton() {
    JudgeModel judge = session.judge();
    ObservableValue<Boolean> paused = judge.queue().map(QueueSnapshot::paused);
    Button button = Buttons.plain("", () -> judge.setPaused(!paused.getValue()));
    button.setId("pause");
    button.textProperty().bind(paused.map(is -> TEXTS.get(is ? "resume" : "pause")));
    button
        .graphicProperty()
        .bind(paused.map(is -> new FontIcon(is ? Feather.PLAY : Feather.PAUSE)));
    return Nodes.shownWhen(judge.state().map(JudgeModel.State.Here.class::isInstance), button);
  }

  private Node startButton() {
    Button button =
        Buttons.primary(
            TEXTS.get("start"),
            Feather.FLAG,
            () -> new ClockControls(session).ask(ClockAction.START));
    button.setId("start-contest");
    return Nodes.shownWhen(session.catalogue().map(now -> now.settings().start() == null), button);
  }
}
