package dev.jurybox.app.ui.matches;

import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.app.ui.session.Form;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.tournament.Organiser;
import dev.jurybox.engine.problem.GameRules;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks what a new tournament is to be, and says how many games that makes. */
final class StartForm {
  private static final Texts TEXTS = Texts.beside(StartForm.class);

  private record Entry(int bots, int players) {}

  private final Session session;
  private final Consumer<String> started;
  private final ComboBox<String> problem;
  private final ComboBox<Integer> legs =
      Choices.of(FXCollections.observableArrayList(1, 2, 3, 5, 10, 20, 50), String::valueOf);
  private final TextField seed = new TextField(Long.toString(Organiser.randomSeed()));
  private final ObjectProperty<Entry> entry = new SimpleObjectProperty<>(new Entry(0, 2));

  StartForm(Session session, ObservableList<String> gameProblems, Consumer<String> started) {
    this.session = session;
    this.started = started;
    problem = Choices.of(gameProblems, session.catalogue().getValue()::problem);
    problem.setValue(gameProblems.getFirst());
    legs.setValue(1);
    seed.setId("seed");
  }

  void open() {
    Label size = Nodes.paragraph("");
    size.textProperty().bind(Bindings.createStringBinding(this::size, entry, legs.valueProperty()));
    Fields fields =
        new Fields()
            .with(TEXTS.get("start.game"), problem)
            .with(TEXTS.get("start.legs"), legs)
            .with(TEXTS.get("start.seed"), seed);
    Query query = Query.of(session.work(), problem::getValue, this::read, entry::set);
    problem.valueProperty().subscribe(query::request);
    session.follow(fields, query, Subject.SUBMISSION);
    new Form(
            TEXTS.get("start.title"),
            Nodes.column(Nodes.paragraph(TEXTS.get("start.hint")), fields, size),
            TEXTS.get("start.verb"),
            Bindings.createBooleanBinding(
                () -> entry.get().bots() > 1 && seed.getText().strip().matches("\\d{1,18}"),
                entry,
                seed.textProperty()))
        .ask(session, this::starting, started);
  }

  private Entry read(String problemId) {
    Organiser organiser = session.contest().organiser();
    return new Entry(
        organiser.latestBots(problemId).size(),
        organiser.rulesOf(problemId).map(GameRules::players).orElse(2));
  }

  private String size() {
    int bots = entry.get().bots();
    return bots < 2
        ? TEXTS.get("start.tooFew", bots)
        : TEXTS.get(
            "start.size", bots, Organiser.countGames(bots, entry.get().players(), legs.getValue()));
  }

  private Work.Slow<String> starting() {
    String problemId = problem.getValue();
    int count = legs.getValue();
    long number = Long.parseLong(seed.getText().strip());
    return _ -> session.contest().organiser().start(problemId, count, number);
  }
}
