package dev.jurybox.app.ui.code;

import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Shows a {@link Difference}, scrolled to where it begins. */
public final class DiffView extends VBox {
  private static final Texts TEXTS = Texts.beside(DiffView.class);
  private static final double LINE_HEIGHT = 23;

  private final Label summary = Nodes.paragraph("", "code-note");
  private final TableView<Difference.Row> table =
      Tables.of(
          FXCollections.observableArrayList(),
          Nodes.muted(TEXTS.get("diff.empty")),
          List.of(
              Tables.number("", 64, row -> (row.differs() ? "≠ " : "") + row.number()),
              side(TEXTS.get("diff.output"), Difference.Row::output, Tone.DANGER),
              side(TEXTS.get("diff.answer"), Difference.Row::answer, Tone.SUCCESS)));

  public DiffView() {
    getStylesheets().addAll(Sheets.beside(DiffView.class));
    getStyleClass().add("diff-view");
    table.setFixedCellSize(LINE_HEIGHT);
    getChildren().addAll(Nodes.grow(table), summary);
    setMinSize(0, 0);
  }

  public void show(Difference difference) {
    table.getItems().setAll(difference.rows());
    table.scrollTo(Math.max(0, difference.firstChange() - 2));
    if (difference.firstChange() >= 0) {
      summary.setText(TEXTS.get("diff.first", difference.firstChange() + 1));
    } else {
      summary.setText(TEXTS.get(difference.whole() ? "diff.same" : "diff.sameStart"));
    }
  }

  private static TableColumn<Difference.Row, Difference.Row> side(
      String title, Function<Difference.Row, Optional<Difference.Excerpt>> side, Tone tone) {
    return Tables.wide(
        Tables.node(
            title,
            160,
            row -> {
              HBox line =
                  side.apply(row)
                      .map(DiffView::words)
                      .orElseGet(() -> new HBox(Nodes.label(TEXTS.get("diff.ended"), "ended")));
              line.getStyleClass().addAll("diff-line", row.differs() ? "differs" : "same");
              return tone.paint(line);
            }));
  }

  private static HBox words(Difference.Excerpt excerpt) {
    Label changed = Nodes.rigid(Nodes.label(excerpt.changed().replace(' ', '·'), "changed"));
    Nodes.setShown(changed, !excerpt.changed().isEmpty());
    return new HBox(Nodes.rigid(new Label(excerpt.before())), changed, new Label(excerpt.after()));
  }
}
