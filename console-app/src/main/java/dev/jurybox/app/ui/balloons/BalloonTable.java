package dev.jurybox.app.ui.balloons;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.balloon.Balloon;
import dev.jurybox.contest.balloon.Balloons;
import dev.jurybox.contest.problem.ContestProblem;
import java.time.Instant;
import java.util.List;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.feather.Feather;

/** One balloon a row, with the button that ticks it off. */
final class BalloonTable {
  private static final Texts TEXTS = Texts.beside(BalloonTable.class);

  private final Session session;

  BalloonTable(Session session) {
    this.session = session;
  }

  Node of(ObservableList<Balloon> rows) {
    TableView<Balloon> table =
        Tables.of(
            rows,
            new EmptyState(Feather.CHECK_CIRCLE, TEXTS.get("none"), TEXTS.get("none.hint")),
            List.of(
                Tables.<Balloon>node(
                    TEXTS.get("seat"),
                    80,
                    each -> Nodes.label(each.team().seat(), Styles.TEXT_BOLD)),
                Tables.wide(Tables.<Balloon>node(TEXTS.get("balloon"), 380, this::balloon)),
                Tables.wide(
                    Tables.<Balloon>text(TEXTS.get("team"), 220, each -> each.team().name())),
                Tables.<Balloon>text(TEXTS.get("solved"), 90, this::time),
                Tables.<Balloon>node("", 140, BalloonTable::state),
                Tables.<Balloon>node("", 160, this::button)));
    table.setId("balloon-table");
    session.followNames(table);
    Tables.onSpace(table, this::tickOff);
    return table;
  }

  private Node balloon(Balloon balloon) {
    ContestProblem problem = balloon.problem();
    Circle swatch = Nodes.styled(new Circle(9), "swatch");
    swatch.setFill(problem.colour().isEmpty() ? Color.TRANSPARENT : Color.web(problem.colour()));
    HBox row = Nodes.row(swatch, Nodes.label(session.catalogue().getValue().problem(problem.id())));
    if (balloon.first()) {
      row.getChildren().add(new Badge(TEXTS.get("first"), Feather.STAR, Tone.WARNING));
    }
    return row;
  }

  private String time(Balloon balloon) {
    Instant at = balloon.solvedAt();
    return at == null
        ? Formats.NONE
        : Formats.clock(session.catalogue().getValue().settings().schedule().contestTime(at));
  }

  private static Node state(Balloon balloon) {
    String name = TEXTS.name(balloon.state());
    return switch (balloon.state()) {
      case TO_TAKE_BACK -> new Badge(name, Feather.CORNER_UP_LEFT, Tone.DANGER);
      case TO_DELIVER -> new Badge(name, Feather.ARROW_RIGHT, Tone.ACCENT);
      case DELIVERED -> new Badge(name, Feather.CHECK, Tone.SUCCESS);
    };
  }

  private void tickOff(Balloon balloon) {
    Balloons balloons = session.contest().balloons();
    session
        .work()
        .change(
            TEXTS.get("ticking"),
            balloon.state() == Balloon.State.TO_DELIVER
                ? () -> balloons.markDelivered(balloon)
                : () -> balloons.markAbsent(balloon));
  }

  private Node button(Balloon balloon) {
    String text =
        switch (balloon.state()) {
          case TO_TAKE_BACK -> TEXTS.get("tick.takenBack");
          case TO_DELIVER -> TEXTS.get("tick.delivered");
          case DELIVERED -> TEXTS.get("tick.undo");
        };
    Button button = Buttons.plain(text, () -> tickOff(balloon));
    // The second click of a double one would land on the row that has moved up.
    button.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          if (event.getClickCount() > 1) {
            event.consume();
          }
        });
    return Nodes.styled(button, Styles.SMALL, "tick");
  }
}
