package dev.jurybox.app.ui.readiness;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.AmountField;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Desk;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.dispatch.Dispatcher;
import dev.jurybox.contest.event.Subscription;
import dev.jurybox.contest.judging.Judging;
import dev.jurybox.engine.Progress;
import dev.jurybox.server.rehearsal.Findings;
import dev.jurybox.server.rehearsal.Load;
import dev.jurybox.server.rehearsal.Rehearsal;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.concurrent.Worker;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Asks for the size of a dress rehearsal, runs it, and shows what it found. */
final class RehearseButton extends Button {
  private static final Texts TEXTS = Texts.beside(RehearseButton.class);

  /** Kept by the session, as the button is made anew when the language changes. */
  private record UnderWay(BooleanProperty rehearsal) {}

  private final Session session;
  private final BooleanProperty underWay;

  RehearseButton(Session session) {
    super(TEXTS.get("rehearse"), new FontIcon(Feather.ACTIVITY));
    this.session = session;
    setId("rehearse");
    getStyleClass().add(Styles.SMALL);
    setOnAction(_ -> session.work().read(() -> Load.usualTeams(session.contest()), this::ask));
    underWay =
        session.single(UnderWay.class, _ -> new UnderWay(new SimpleBooleanProperty())).rehearsal();
    disableProperty().bind(underWay);
  }

  private void ask(int usualTeams) {
    AmountField teams = AmountField.of("rehearsal-teams", (double) usualTeams);
    AmountField rate = AmountField.of("rehearsal-rate", (double) Load.usualRate(usualTeams));
    AmountField minutes =
        AmountField.of("rehearsal-minutes", (double) Load.USUAL_LENGTH.toMinutes());
    session
        .dialogs()
        .form(
            TEXTS.get("rehearsal"),
            Nodes.column(
                Nodes.paragraph(TEXTS.get("rehearsal.about")),
                new Fields()
                    .with(TEXTS.get("rehearsal.teams"), teams)
                    .with(TEXTS.get("rehearsal.rate"), rate)
                    .with(TEXTS.get("rehearsal.minutes"), minutes)),
            TEXTS.get("rehearsal.start"),
            AmountField.all(List.of(teams, rate, minutes), field -> field.amount().isPresent()),
            () ->
                rehearse(
                    teams.amount().orElseThrow().intValue(),
                    rate.amount().orElseThrow(),
                    minutes.seconds().orElseThrow().multipliedBy(60)));
  }

  private void rehearse(int teams, double rate, Duration length) {
    Worker<Findings> rehearsal =
        session
            .work()
            .run(
                TEXTS.get("rehearsal.working"),
                progress -> play(Load.atRate(teams, rate, length), progress),
                findings ->
                    session.dialogs().show(TEXTS.get("rehearsal"), new FindingsView(findings)));
    underWay.bind(rehearsal.runningProperty());
  }

  /** The contest's own slots rest meanwhile, since the copy's have the same cores. */
  private Findings play(Load load, Progress progress) throws IOException, InterruptedException {
    Rehearsal.requireNoRealTeams(session.contest());
    progress.report(TEXTS.get("rehearsal.waiting"));
    Optional<Dispatcher> own = session.judge().judging().map(Judging::dispatcher);
    try (Subscription _ = own.isPresent() ? own.get().rest() : null) {
      Desk desk = session.desk();
      return desk.workstation().rehearse(session.contest(), load, desk.hosts(), progress);
    }
  }
}
