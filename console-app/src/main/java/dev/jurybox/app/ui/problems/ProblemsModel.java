package dev.jurybox.app.ui.problems;

import dev.jurybox.app.ui.code.Listing;
import dev.jurybox.app.ui.code.StoredText;
import dev.jurybox.app.ui.code.Syntax;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.importing.ImportOptions;
import dev.jurybox.contest.importing.Imported;
import dev.jurybox.contest.importing.Importer;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.problem.ProblemVersion;
import dev.jurybox.engine.problem.TestCase;
import dev.jurybox.engine.problem.TestFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;

/** The chosen problem, the chosen test's data, and what came of the last import. */
final class ProblemsModel {
  /** {@code version} is empty for a problem that came without tests. */
  record Shown(ContestProblem listed, Optional<ProblemVersion> version) {}

  record TestData(Listing input, Listing answer) {}

  record Notice(Tone tone, String message) {}

  private static final Texts TEXTS = Texts.beside(ProblemsModel.class);

  final StringProperty chosenId = new SimpleStringProperty("");
  final ObjectProperty<Optional<Shown>> shown = new SimpleObjectProperty<>(Optional.empty());
  final ObjectProperty<Optional<TestCase>> chosenTest =
      new SimpleObjectProperty<>(Optional.empty());
  final ObjectProperty<TestData> testData =
      new SimpleObjectProperty<>(new TestData(Listing.EMPTY, Listing.EMPTY));
  final ObservableList<Notice> notices = FXCollections.observableArrayList();

  private final Session session;
  private final Contest contest;

  ProblemsModel(Session session, Node view) {
    this.session = session;
    contest = session.contest();
    Query problem = Query.of(session.work(), chosenId::get, this::read, shown::set);
    session.follow(view, problem, Subject.PROBLEM);
    chosenId.subscribe((_, _) -> problem.request());
    Query test = Query.of(session.work(), chosenTest::get, this::readData, testData::set);
    chosenTest.subscribe((_, _) -> test.request());
  }

  void add(List<Path> packages) {
    if (packages.isEmpty()) {
      return;
    }
    notices.clear();
    session
        .work()
        .run(
            TEXTS.get("import.working"),
            progress -> new Importer(contest).importAll(packages, ImportOptions.DEFAULT, progress),
            this::imported,
            failure ->
                notices.setAll(
                    List.of(
                        new Notice(
                            Tone.DANGER, TEXTS.get("import.refused", Formats.failure(failure))))));
  }

  private void imported(List<Imported> results) {
    for (Imported result : results) {
      String summary = TEXTS.get("import.result", TEXTS.name(result.effect()), result.summary());
      notices.add(
          result.warnings().isEmpty()
              ? new Notice(Tone.SUCCESS, summary)
              : new Notice(Tone.WARNING, summary + "\n" + String.join("\n", result.warnings())));
    }
    results.stream()
        .filter(result -> result.subject() == Subject.PROBLEM)
        .findFirst()
        .ifPresent(first -> chosenId.set(first.id()));
  }

  private Optional<Shown> read(String id) {
    return contest.problems().list().stream()
        .filter(problem -> id.isEmpty() || problem.id().equals(id))
        .findFirst()
        .map(problem -> new Shown(problem, contest.problemVersions().current(problem.id())));
  }

  private TestData readData(Optional<TestCase> test) {
    return new TestData(listing(test.map(TestCase::input)), listing(test.map(TestCase::answer)));
  }

  private Listing listing(Optional<TestFile> file) {
    return file.flatMap(TestFile::stored)
        .map(blob -> StoredText.data(contest.files(), blob).listing(Syntax.PLAIN))
        .orElse(Listing.EMPTY);
  }
}
