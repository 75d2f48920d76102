package dev.jurybox.app.ui.hosts;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.fleet.OpenHost;
import dev.jurybox.engine.host.HostHealth;
import dev.jurybox.engine.host.Slot;
import java.time.Clock;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The chosen host: its state and its fix, its machine, its containers, and their logs. */
final class HostDetail extends VBox {
  private static final Texts TEXTS = Texts.beside(HostDetail.class);

  private final Session session;
  private final HostHeader header;
  private final Gauges gauges = new Gauges();
  private final ContainerRows containers;
  private final TimeSplit time = new TimeSplit();
  private final Label jobs = Nodes.muted("");
  private final Label logOf = Nodes.muted("");
  private final ObservableList<String> log = FXCollections.observableArrayList();
  private final VBox figures;
  private final Label noFigures = Nodes.paragraph(TEXTS.get("elsewhere"), "stat-note");

  HostDetail(Session session, HostActions actions, Runnable refresh) {
    this.session = session;
    setId("host-detail");
    getStyleClass().add("evenly");
    header = new HostHeader(session, actions);
    containers = new ContainerRows(session, actions::replace);
    containers.chosen().subscribe((_, _) -> refresh.run());
    ListView<String> lines =
        Nodes.grow(Nodes.styled(new ListView<>(log), "runner-log", Styles.DENSE));
    lines.setId("runner-log");
    Card spent = Nodes.styled(new Card(TEXTS.get("time"), time, jobs), "time-card");
    HBox foot =
        Nodes.styled(
            new HBox(spent, Nodes.grow(new Card(TEXTS.get("log"), lines, logOf))),
            "evenly",
            "host-foot");
    figures =
        Nodes.grow(
            Nodes.styled(new VBox(gauges, new Card(containers), Nodes.grow(foot)), "evenly"));
    figures.setMinHeight(0);
    getChildren().addAll(header, figures, noFigures);
    setMinSize(0, 0);
  }

  void show(HostView host) {
    header.show(host);
    OpenHost open = host.open();
    HostHealth health = host.health().orElse(null);
    boolean elsewhere = session.judge().fleet().isEmpty();
    Nodes.setShown(figures, open != null && health != null);

    Nodes.setShown(noFigures, elsewhere);
    if (open != null && health != null) {
      gauges.show(host, health);
      containers.show(host, open);
      time.show(host.timeSpent());
      jobs.setText(TEXTS.get("time.jobs", host.timeSpent().attempts()));
      showLog(open.host().slots().get(containers.chosen().getValue() - 1));
    }
  }

  private void showLog(Slot slot) {
    logOf.setText(TEXTS.get("log.of", slot.number(), slot.health().container()));
    Clock clock = session.contest().clock();
    Tables.update(
        log,
        slot.log().reversed().stream()
            .map(line -> Formats.moment(line.time(), clock) + "  " + Phrases.translate(line.text()))
            .toList());
  }
}
