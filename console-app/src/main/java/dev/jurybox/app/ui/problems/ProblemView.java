package dev.jurybox.app.ui.problems;

import dev.jurybox.app.ui.code.CodeView;
import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.StatTile;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.problem.ProblemVersion;
import dev.jurybox.engine.problem.Checker;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.TestCase;
import dev.jurybox.engine.problem.TestFile;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One problem's limits, how it is checked, and its tests with their data. */
final class ProblemView extends VBox {
  private static final Texts TEXTS = Texts.beside(ProblemView.class);

  private final Label name = Nodes.label("", "problem-name");
  private final Label about = Nodes.muted("");
  private final Label checker = Nodes.muted("");
  private final StatTile time = new StatTile(TEXTS.get("limit.time"), Feather.CLOCK);
  private final StatTile memory = new StatTile(TEXTS.get("limit.memory"), Feather.DATABASE);
  private final StatTile output = new StatTile(TEXTS.get("limit.output"), Feather.FILE_TEXT);
  private final StatTile count = new StatTile(TEXTS.get("tests"), Feather.LIST);
  private final ObservableList<TestCase> tests = FXCollections.observableArrayList();
  private final TableView<TestCase> table =
      Tables.of(
          tests,
          new EmptyState(Feather.LIST, TEXTS.get("tests.none"), TEXTS.get("tests.noneHint")),
          List.of(
              Tables.wide(Tables.text(TEXTS.get("test"), 160, TestCase::name)),
              Tables.node(
                  "",
                  78,
                  test ->
                      test.sample()
                          ? new Badge(TEXTS.get("test.sample"), Tone.ACCENT)
                          : new Label()),
              Tables.number(TEXTS.get("test.input"), 80, test -> size(test.input())),
              Tables.number(TEXTS.get("test.answer"), 80, test -> size(test.answer()))));

  ProblemView(ProblemsModel model) {
    getStyleClass().add("problem-view");
    setMinSize(0, 0);
    setPrefWidth(0);
    table.setId("test-table");
    table
        .getSelectionModel()
        .selectedItemProperty()
        .subscribe(test -> model.chosenTest.set(Optional.ofNullable(test)));
    CodeView input = new CodeView();
    CodeView answer = new CodeView();
    model.testData.subscribe(data -> {
      input.show(data.input());
      answer.show(data.answer());
    });
    VBox data =
        Nodes.styled(
            new VBox(half(TEXTS.get("test.input"), input), half(TEXTS.get("test.answer"), answer)),
            "evenly");
    checker.setGraphic(new FontIcon(Feather.CHECK_SQUARE));
    VBox heading =
        Nodes.styled(
            new VBox(Nodes.styled(new HBox(name, about), "page-words"), checker),
            "problem-heading");
    getChildren()
        .addAll(
            heading,
            Nodes.evenly(time, memory, output, count),
            Nodes.grow(Nodes.evenly(new Card(table), data)));
    model.shown.subscribe(shown -> shown.ifPresent(this::show));
  }

  private void show(ProblemsModel.Shown shown) {
    ContestProblem listed = shown.listed();
    name.setText(listed.label() + " · " + listed.name());
    about.setText(TEXTS.get("about", listed.id(), listed.version()));
    Stream.of(time, memory, output, count).forEach(tile -> tile.show(Formats.NONE, ""));
    checker.setText(Formats.NONE);
    shown.version().ifPresent(this::showLimits);
    List<TestCase> fresh =
        shown.version().map(version -> version.problem().tests()).orElse(List.of());
    if (!fresh.equals(tests)) {
      tests.setAll(fresh);
      table.getSelectionModel().selectFirst();
      table.scrollTo(0);
    }
  }

  private void showLimits(ProblemVersion version) {
    Problem problem = version.problem();
    Duration limit = problem.limits().time();
    if (limit == null) {
      time.show(Formats.NONE, TEXTS.get("limit.awaited"));
    } else {
      time.show(
          Formats.duration(limit),
          version.derivedTimeLimit() == null ? "" : TEXTS.get("limit.derived"));
    }
    memory.show(problem.limits().memory().toString(), "");
    output.show(problem.limits().output().toString(), "");
    List<TestCase> all = problem.tests();
    count.show(
        Formats.count(all.size()),
        TEXTS.get("tests.samples", all.stream().filter(TestCase::sample).count()));
    checker.setText(describeChecking(problem));
  }

  private static String describeChecking(Problem problem) {
    String checkers =
        problem.checking().checkers().stream()
            .map(checker ->
                switch (checker) {
                  case Checker.BuiltIn builtIn -> TEXTS.name(builtIn.comparison());
                  case Checker.Custom custom ->
                      TEXTS.get("checker.custom", custom.program().name());
                })
            .collect(Collectors.joining("; "));
    List<String> flags =
        problem.tests().stream()
            .map(test -> String.join(" ", test.setup().checkerArguments()))
            .distinct()
            .toList();
    if (checkers.isEmpty()) {
      return TEXTS.get("checker.interactor");
    }
    return String.join("", flags).isEmpty()
        ? checkers
        : TEXTS.get("checker.flags", checkers, String.join(" | ", flags));
  }

  private static Card half(String title, CodeView text) {
    Card card = Nodes.grow(new Card(title, text));
    card.setPrefHeight(1);
    return card;
  }

  private static String size(TestFile file) {
    return file.stored().map(blob -> blob.size().toString()).orElse(Formats.NONE);
  }
}
