package dev.jurybox.app.ui.scoreboard;

import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.scoreboard.Ceremony;
import dev.jurybox.contest.standings.Board;
import dev.jurybox.contest.standings.Frame;
import dev.jurybox.contest.standings.Row;
import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;

/** The ceremony in the hall, stepped by a presenter's clicker. */
final class CeremonyView extends HallPage {
  private static final Texts TEXTS = Texts.beside(CeremonyView.class);

  /** The team in turn stands low in the view, with room above it to climb into. */
  private static final int ROWS_ABOVE = HallBoard.ROWS - 3;

  private final Session session;
  private final Label status = Nodes.label("", "hall-clock");
  private final StackPane stage = new StackPane();
  private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);

  /** The first is being made; so quick clicks are all taken, and in order. */
  private final Queue<Function<Ceremony, Frame>> moves = new ArrayDeque<>();

  private boolean over;

  CeremonyView(Session session, Frame first) {
    super("ceremony", session.catalogue().getValue().settings().name());
    this.session = session;
    corner.getChildren().add(status);
    getChildren().add(stage);
    // A key that is held down repeats, and would give away every result.
    setOnKeyPressed(key -> {
      if (held.add(key.getCode())) {
        press(key.getCode());
      }
    });
    setOnKeyReleased(key -> held.remove(key.getCode()));
    focusedProperty().subscribe(held::clear);
    show(first);
  }

  /** For the presenter, before the hall sees anything. */
  static Node instructions() {
    Fields keys =
        new Fields()
            .with(TEXTS.get("keys.forward"), TEXTS.get("keys.forward.does"))
            .with(TEXTS.get("keys.back"), TEXTS.get("keys.back.does"))
            .with(TEXTS.get("keys.skip"), TEXTS.get("keys.skip.does"))
            .with(TEXTS.get("keys.leave"), TEXTS.get("keys.leave.does"));
    return Nodes.column(Nodes.paragraph(TEXTS.get("ceremony.about")), keys);
  }

  private void press(KeyCode key) {
    switch (key) {
      case PAGE_DOWN, RIGHT, DOWN, SPACE, ENTER -> ask(Ceremony::forward);
      case PAGE_UP, LEFT, UP, BACK_SPACE -> ask(Ceremony::back);
      case N -> ask(Ceremony::skipToAward);
      default -> {}
    }
  }

  private void ask(Function<Ceremony, Frame> move) {
    moves.add(move);
    if (moves.size() == 1) {
      makeMove();
    }
  }

  private void makeMove() {
    Function<Ceremony, Frame> move = moves.peek();
    if (move == null || over) {
      return;
    }
    var _ =
        session
            .work()
            .runInPlace(
                _ -> move.apply(session.contest().ceremony()),
                frame -> {
                  show(frame);
                  moves.remove();
                  makeMove();
                },
                failure -> {
                  moves.clear();
                  status.setText(Formats.failure(failure));
                });
  }

  private void show(Frame frame) {
    over = frame.kind() == Frame.Kind.CLOSE;
    Board now = frame.board();
    Optional<Row> inTurn = now.row(frame.teamId());
    int top = inTurn.map(row -> now.rows().indexOf(row) - ROWS_ABOVE).orElse(0);
    List<BoardModel.Line> lines = BoardModel.lines(now, frame.given());
    board.show(now.field(), lines, top, frame.teamId(), frame.column());
    status.setText(
        switch (frame.kind()) {
          case OPENING -> TEXTS.get("hall.opening");
          case TURN, RESULT, AWARD -> "";
          case CLOSE -> TEXTS.get("hall.final");
        });
    stage.getChildren().clear();
    inTurn
        .filter(_ -> frame.kind() == Frame.Kind.AWARD)
        .map(row ->
            AwardsView.card(
                row,
                frame.given().getOrDefault(frame.teamId(), List.of()),
                now.field().forPoints()))
        .ifPresent(stage.getChildren()::add);
  }
}
