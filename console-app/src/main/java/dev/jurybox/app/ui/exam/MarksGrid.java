package dev.jurybox.app.ui.exam;

import static java.util.Objects.requireNonNull;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Selections;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.exam.Lookalike;
import dev.jurybox.contest.exam.Mark;
import dev.jurybox.contest.exam.Marks;
import dev.jurybox.contest.exam.Pupil;
import dev.jurybox.contest.handin.Doubt;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.format.reading.NaturalOrder;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.SortedList;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Pupils by problems. It fills in as the marks come. */
final class MarksGrid {
  private static final Texts TEXTS = Texts.beside(MarksGrid.class);

  private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

  /** {@code flagged} names problems. */
  record Line(Pupil pupil, int rank, Set<String> flagged) {
    /** An absentee has no folder, and a folder's name has no slash. */
    String key() {
      return Objects.requireNonNullElse(pupil.id(), "/" + pupil.title());
    }
  }

  final TableView<Line> table;
  private final MarksModel model;
  private final ObservableList<Line> lines = FXCollections.observableArrayList();
  private final StringProperty chosenPupil = new SimpleStringProperty("");
  private List<Marks.Paper> papers = List.of();

  MarksGrid(MarksModel model) {
    this.model = model;
    var sorted = new SortedList<>(lines);
    table = Tables.of(sorted, Nodes.muted(TEXTS.get("grid.empty")), List.of());
    table.setAccessibleText(TEXTS.get("title"));
    sorted.comparatorProperty().bind(table.comparatorProperty());
    table.setId("marks-grid");
    model.shown.subscribe(this::show);
    Selections.keep(table.getSelectionModel(), sorted, Line::key, chosenPupil);
    chosenPupil.subscribe((_, _) -> moveAcross(0));
    model.chosen.subscribe(place -> place.map(MarksModel.Place::pupil).ifPresent(chosenPupil::set));
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT) {
            moveAcross(key.getCode() == KeyCode.LEFT ? -1 : 1);
            key.consume();
          }
        });
  }

  /** Chooses the cell of the selected row that lies this many columns from the last chosen. */
  private void moveAcross(int by) {
    if (papers.isEmpty() || chosenPupil.get().isEmpty()) {
      return;
    }
    List<String> problems = papers.stream().map(Marks.Paper::id).toList();
    int from = model.chosen.get().map(MarksModel.Place::problem).map(problems::indexOf).orElse(0);
    int to = Math.clamp(from + (long) by, 0, problems.size() - 1);
    model.chosen.set(Optional.of(new MarksModel.Place(chosenPupil.get(), problems.get(to))));
    if (by != 0) {
      table.scrollToColumnIndex(to);
    }
  }

  private void show(MarksModel.Shown shown) {
    Marks marks = shown.marks();
    if (!marks.papers().equals(papers)) {
      papers = marks.papers();
      table.getColumns().setAll(columns());
    }
    Tables.update(
        lines,
        marks.pupils().stream()
            .map(pupil ->
                new Line(
                    pupil,
                    marks.rank(pupil),
                    shown.flags().stream()
                        .filter(flag -> flag.pupil().equals(pupil.id()))
                        .map(Lookalike::problem)
                        .collect(Collectors.toSet())))
            .toList());
  }

  private List<TableColumn<Line, ?>> columns() {
    List<TableColumn<Line, ?>> columns = new ArrayList<>();
    TableColumn<Line, Line> who =
        Tables.wide(Tables.text(TEXTS.get("grid.pupil"), 260, line -> line.pupil().title()));
    columns.add(
        Tables.sorted(
            who, Comparator.comparing(line -> line.pupil().number(), NaturalOrder.OF_NAMES)));
    papers.forEach(paper -> columns.add(column(paper)));
    columns.add(
        Tables.sorted(
            Tables.number(
                TEXTS.get("grid.total"),
                72,
                line ->
                    line.pupil().absent()
                        ? TEXTS.get("grid.absent")
                        : Formats.score(line.pupil().total())),
            Comparator.comparingInt(Line::rank)));
    columns.add(
        Tables.node(
            "",
            44,
            line ->
                line.pupil().absent()
                    ? new Region()
                    : again(
                        "again-pupil-" + line.pupil().id(),
                        TEXTS.get("again.pupil", line.pupil().title()),
                        mark -> mark.pupil().equals(line.pupil().id()))));
    return columns;
  }

  private TableColumn<Line, Line> column(Marks.Paper paper) {
    TableColumn<Line, Line> column =
        Tables.node(
            paper.id(),
            112,
            line -> markOf(line, paper).<Node>map(mark -> tile(mark, line)).orElseGet(Region::new));
    Button again =
        again(
            "again-" + paper.id(),
            TEXTS.get("again.problem", paper.id()),
            mark -> mark.problem().equals(paper.id()));
    column.setGraphic(again);
    column.getStyleClass().add("mark-column");
    return Tables.sorted(
        column,
        Comparator.comparing(
                (Line line) -> markOf(line, paper).map(Mark::score).orElse(BigDecimal.ZERO))
            .reversed());
  }

  private static Optional<Mark> markOf(Line line, Marks.Paper paper) {
    return line.pupil().marks().stream()
        .filter(mark -> mark.problem().equals(paper.id()))
        .findFirst();
  }

  private Button again(String id, String name, Predicate<Mark> which) {
    Button again = Buttons.icon(name, Feather.REFRESH_CW, () -> model.markAgain(which));
    again.setId(id);
    return Nodes.styled(again, "mark-again");
  }

  private Node tile(Mark mark, Line line) {
    Runnable open = () -> model.chosen.set(Optional.of(MarksModel.Place.of(mark)));
    Button tile = Buttons.plain(words(mark), open);
    // On the press, as the next mark may have redrawn the row by the release.
    tile.setOnMousePressed(_ -> {
      open.run();
      table.requestFocus();
    });
    tile.setId("mark-" + mark.pupil() + "-" + mark.problem());
    tile.getStyleClass().setAll("mark-tile");
    tone(mark).paint(tile);
    HBox signs = new HBox(3);
    signs.setAlignment(Pos.CENTER);
    List<String> said = new ArrayList<>(List.of(line.pupil().title(), mark.problem(), words(mark)));
    Doubt doubt = mark.answer().doubt();
    if (doubt != null || !mark.slips().isEmpty()) {
      signs.getChildren().add(new FontIcon(doubt == null ? Feather.INFO : Feather.HELP_CIRCLE));
      said.add(doubt == null ? TEXTS.name(mark.slips().getFirst()) : TEXTS.name(doubt));
    }
    if (line.flagged().contains(mark.problem())) {
      signs.getChildren().add(Nodes.styled(new FontIcon(Feather.FLAG), "mark-flag"));
      said.add(TEXTS.get("grid.flagged"));
    }
    if (!signs.getChildren().isEmpty()) {
      tile.setGraphic(signs);
      tile.setTooltip(new Tooltip(String.join("\n", said.subList(3, said.size()))));
    }
    tile.setAccessibleText(String.join(", ", said));
    // The arrow keys move among the tiles.
    tile.setFocusTraversable(false);
    model
        .chosen
        .when(Nodes.inWindow(tile))
        .subscribe(place ->
            tile.pseudoClassStateChanged(
                CHOSEN, place.equals(Optional.of(MarksModel.Place.of(mark)))));
    return tile;
  }

  private static String words(Mark mark) {
    Verdict verdict = mark.verdict();
    if (mark.pending()) {
      return requireNonNull(mark.submission()).status() == Status.QUEUED
          ? "…"
          : TEXTS.get("grid.marking");
    } else if (mark.answer().candidates().isEmpty()) {
      return Formats.NONE;
    }
    String score = Formats.score(mark.score());
    return verdict == null || verdict == Verdict.AC ? score : score + " " + verdict;
  }

  private static Tone tone(Mark mark) {
    BigDecimal score = mark.score();
    if (score == null || mark.answer().candidates().isEmpty()) {
      return mark.verdict() == Verdict.JE ? Tone.ACCENT : Tone.NEUTRAL;
    }
    return score.signum() <= 0
        ? Tone.DANGER
        : mark.verdict() == Verdict.AC ? Tone.SUCCESS : Tone.WARNING;
  }
}
