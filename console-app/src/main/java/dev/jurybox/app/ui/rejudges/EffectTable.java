package dev.jurybox.app.ui.rejudges;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.standings.Row;
import dev.jurybox.contest.standings.Shift;
import java.util.ArrayList;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The teams whose standing the ticked changes move. */
final class EffectTable {
  private static final Texts TEXTS = Texts.beside(EffectTable.class);

  private EffectTable() {}

  static Node of(RejudgeModel model) {
    ObservableList<Shift> shifts = FXCollections.observableArrayList();
    TableView<Shift> table =
        Tables.of(
            shifts,
            Nodes.muted(TEXTS.get("effect.none")),
            List.of(
                Tables.wide(Tables.node(TEXTS.get("column.team"), 200, EffectTable::team)),
                Tables.node(TEXTS.get("column.rank"), 104, EffectTable::rank)));
    table.setId("effect");
    table.setFixedCellSize(46);
    model.view.subscribe((_, view) -> Tables.update(shifts, view.effect()));
    return table;
  }

  private static Node team(Shift shift) {
    Row before = shift.before();
    Row after = shift.after();
    List<String> effects = new ArrayList<>();
    shift.gained().forEach(problem -> effects.add(TEXTS.get("effect.gains", problem.label())));
    shift.lost().forEach(problem -> effects.add(TEXTS.get("effect.loses", problem.label())));
    shift
        .firstsGained()
        .forEach(problem -> effects.add(TEXTS.get("effect.first", problem.label())));
    shift
        .firstsLost()
        .forEach(problem -> effects.add(TEXTS.get("effect.notFirst", problem.label())));
    if (before.points().compareTo(after.points()) != 0) {
      effects.add(
          TEXTS.get(
              "effect.points", Formats.score(before.points()), Formats.score(after.points())));
    }
    if (before.penalty() != after.penalty()) {
      effects.add(TEXTS.get("effect.penalty", before.penalty(), after.penalty()));
    }
    String text = effects.isEmpty() ? TEXTS.get("effect.moved") : String.join(" · ", effects);
    Label note = Nodes.label(text, "rejudge-note");
    note.setTooltip(new Tooltip(text));
    return Nodes.styled(new VBox(new Label(shift.team().name()), note), "effect-team");
  }

  private static Node rank(Shift shift) {
    String after = shift.after().place();
    if (shift.before().place().equals(after)) {
      return new Badge(after, Tone.NEUTRAL);
    }
    String move = TEXTS.get("effect.rank", shift.before().place(), after);
    return shift.ranksGained() > 0
        ? new Badge(move, Feather.ARROW_UP, Tone.SUCCESS)
        : new Badge(move, Feather.ARROW_DOWN, Tone.DANGER);
  }
}
