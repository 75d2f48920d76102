package dev.jurybox.app.ui.exam;

import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.exam.Exam;
import dev.jurybox.contest.exam.Lookalike;
import dev.jurybox.contest.exam.Mark;
import dev.jurybox.contest.exam.MarkBook;
import dev.jurybox.contest.exam.MarkSheet;
import dev.jurybox.contest.exam.Marks;
import dev.jurybox.contest.exam.PupilPages;
import dev.jurybox.contest.handin.HandIn;
import dev.jurybox.contest.handin.Script;
import dev.jurybox.contest.similarity.Review;
import dev.jurybox.contest.teamlist.Enrolled;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The exam as the Marks screen shows it, and what the coach can do there. */
final class MarksModel {
  private static final Texts TEXTS = Texts.beside(MarksModel.class);

  record Place(String pupil, String problem) {
    static Place of(Mark mark) {
      return new Place(mark.pupil(), mark.problem());
    }
  }

  record Shown(Marks marks, List<Lookalike> flags) {
    List<Lookalike> flagsOn(Mark mark) {
      return flags.stream().filter(flag -> flag.isOn(mark)).toList();
    }
  }

  final Session session;
  final ObjectProperty<Shown> shown =
      new SimpleObjectProperty<>(new Shown(new Marks("", List.of(), List.of(), false), List.of()));
  final ObjectProperty<Optional<Place>> chosen = new SimpleObjectProperty<>(Optional.empty());
  private final Exam exam;
  private final MarkBook book;

  MarksModel(Session session, Node view) {
    this.session = session;
    exam = new Exam(session.contest());
    book = new MarkBook(session.contest());
    Query query =
        Query.of(
            session.work(),
            this::read,
            fresh -> {
              if (!fresh.equals(shown.get())) {
                shown.set(fresh);
              }
            });
    session.follow(
        view,
        query,
        Subject.EXAM,
        Subject.SUBMISSION,
        Subject.PROBLEM,
        Subject.SIMILARITY,
        Subject.SETTINGS);
    // The comparison is no event of the contest's, so the clock's tick looks for a new one.
    session
        .now()
        .when(Nodes.inWindow(view))
        .map(_ -> session.similarity().watch().latest())
        .subscribe((_, _) -> query.request());
  }

  void markAgain(Predicate<Mark> which) {
    List<Mark> marks = shown.get().marks().all().stream().filter(which).toList();
    session.work().change(TEXTS.get("again"), () -> exam.markAgain(marks));
  }

  void choose(Mark mark, Optional<String> path) {
    session
        .work()
        .change(
            TEXTS.get("doubt.deciding"),
            () -> exam.choose(mark.pupil(), mark.problem(), path.orElse(null)));
  }

  void setRoster(Path file) {
    session.work().change(TEXTS.get("roster.reading"), () -> exam.setRoster(Enrolled.read(file)));
  }

  void addPupils(Path path) {
    session
        .work()
        .run(TEXTS.get("setup.readingSources"), progress -> exam.read(path, progress), this::offer);
  }

  void saveSheet() {
    save(
        TEXTS.get("sheet"),
        ".xlsx",
        file ->
            _ -> {
              MarkSheet.write(book.read(), file);
              return file;
            });
  }

  void savePages() {
    save(
        TEXTS.get("pages"),
        ".html",
        file ->
            _ -> {
              PupilPages.write(session.contest(), book.read(), file);
              return file;
            });
  }

  private void save(String title, String extension, Function<Path, Work.Slow<Path>> write) {
    Runnable save =
        () ->
            session
                .dialogs()
                .files()
                .saveFile(title, session.catalogue().getValue().settings().id() + extension)
                .ifPresent(file ->
                    session
                        .work()
                        .run(
                            title,
                            write.apply(file),
                            saved ->
                                session.dialogs().toast(TEXTS.get("saved", saved.getFileName()))));
    long unmarked = shown.get().marks().unmarked();
    if (unmarked == 0) {
      save.run();
    } else {
      session
          .dialogs()
          .confirm(title, TEXTS.get("unfinished", unmarked), TEXTS.get("unfinished.verb"), save);
    }
  }

  private void offer(HandIn handIn) {
    Set<String> known =
        shown.get().marks().all().stream().map(Mark::pupil).collect(Collectors.toSet());
    var doubts =
        new DoubtList(handIn, session.contest().files(), session.work(), session.dialogs());
    var who = new Fields();
    handIn.scripts().stream()
        .map(Script::pupil)
        .collect(Collectors.groupingBy(known::contains, Collectors.joining(", ")))
        .forEach((replaced, names) ->
            who.with(TEXTS.get(replaced ? "add.replaces" : "add.adds"), names));
    VBox content = Nodes.styled(Nodes.column(who, doubts), "exam-dialog");
    content.getStylesheets().addAll(Sheets.beside(MarksModel.class));
    session
        .dialogs()
        .form(
            TEXTS.get("add.title"),
            content,
            TEXTS.get("add.verb"),
            new SimpleBooleanProperty(true),
            () -> {
              HandIn decided = doubts.decided();
              session.work().change(TEXTS.get("add.title"), () -> exam.take(decided));
            });
  }

  private Shown read() {
    Review review = session.similarity();
    return new Shown(
        book.read(),
        review
            .watch()
            .latest()
            .map(compared -> Lookalike.in(compared.findings(), review.notebook().read()))
            .orElse(List.of()));
  }
}
