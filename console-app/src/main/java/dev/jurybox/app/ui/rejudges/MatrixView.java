package dev.jurybox.app.ui.rejudges;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.rejudge.Preview;
import dev.jurybox.engine.Verdict;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** Verdicts before, down the side, against verdicts after. A cell lists its submissions. */
final class MatrixView extends GridPane {
  private static final Texts TEXTS = Texts.beside(MatrixView.class);

  private final RejudgeModel model;
  private final Map<Preview.Move, ToggleButton> cells = new HashMap<>();
  private Map<Preview.Move, Long> counts = Map.of();

  MatrixView(RejudgeModel model) {
    this.model = model;
    setId("matrix");
    getStyleClass().add("matrix");
    model
        .view
        .map(RejudgeModel.View::matrix)
        .orElse(Map.of())
        .subscribe(now -> {
          counts = now;
          draw();
        });
    // Not drawn anew, which would take the keyboard from the cell that was pressed.
    model.cell.subscribe((_, _) -> cells.forEach(this::showChoice));
  }

  private void draw() {
    getChildren().clear();
    cells.clear();
    if (counts.isEmpty()) {
      add(Nodes.muted(TEXTS.get("matrix.empty")), 0, 0);
      return;
    }
    List<Verdict> befores = verdicts(Preview.Move::before);
    List<Verdict> afters = verdicts(Preview.Move::after);
    add(Nodes.rigid(Nodes.label(TEXTS.get("matrix.axes"), "matrix-axes")), 0, 0);
    for (int column = 0; column < afters.size(); column++) {
      add(heading(afters.get(column)), column + 1, 0);
    }
    for (int row = 0; row < befores.size(); row++) {
      add(heading(befores.get(row)), 0, row + 1);
      for (int column = 0; column < afters.size(); column++) {
        add(cell(new Preview.Move(befores.get(row), afters.get(column))), column + 1, row + 1);
      }
    }
  }

  private List<Verdict> verdicts(Function<Preview.Move, Verdict> side) {
    return counts.keySet().stream().map(side).distinct().sorted().toList();
  }

  private static Node heading(Verdict verdict) {
    Label label = Nodes.label(verdict.name(), "matrix-heading", Badge.style(verdict));
    label.setMaxWidth(Double.MAX_VALUE);
    return label;
  }

  private Node cell(Preview.Move move) {
    long count = counts.getOrDefault(move, 0L);
    var cell = new ToggleButton(count == 0 ? "" : Formats.count(count));
    cell.getStyleClass().setAll("matrix-cell");
    cell.setId("move-" + move.before() + "-" + move.after());
    cell.setAccessibleText(
        TEXTS.get(
            "matrix.cell", count, Formats.verdict(move.before()), Formats.verdict(move.after())));
    cell.setDisable(count == 0);
    cells.put(move, cell);
    showChoice(move, cell);
    cell.setOnAction(_ -> model.cell.set(cell.isSelected() ? Optional.of(move) : Optional.empty()));
    cell.setMaxWidth(Double.MAX_VALUE);
    setHgrow(cell, Priority.ALWAYS);
    return (count == 0 ? Tone.NEUTRAL : tone(move)).paint(cell);
  }

  private void showChoice(Preview.Move move, ToggleButton cell) {
    cell.setSelected(model.cell.get().equals(Optional.of(move)));
  }

  private static Tone tone(Preview.Move move) {
    if (move.before() == move.after()) {
      return Tone.NEUTRAL;
    }
    if (move.after() == Verdict.AC) {
      return Tone.SUCCESS;
    }
    return move.before() == Verdict.AC ? Tone.DANGER : Tone.WARNING;
  }
}
