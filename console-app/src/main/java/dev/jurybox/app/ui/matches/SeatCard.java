package dev.jurybox.app.ui.matches;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.replay.Drawing;
import dev.jurybox.contest.tournament.Entrant;
import dev.jurybox.contest.tournament.Replay;
import dev.jurybox.engine.match.Decision;
import dev.jurybox.engine.match.Forfeit;
import dev.jurybox.engine.match.Move;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One bot in a replay: its score, and its latest turn as of the frame on show. */
final class SeatCard extends VBox {
  private static final Texts TEXTS = Texts.beside(SeatCard.class);
  private static final int LONGEST_TEXT = 1024;

  SeatCard(
      Session session,
      int seat,
      Entrant entrant,
      @Nullable Decision decision,
      List<Replay.Frame> soFar) {
    getStyleClass().addAll("panel", "seat-card", Drawing.Ink.ofSeat(seat).style());
    setMinHeight(USE_PREF_SIZE);
    HBox header =
        Nodes.row(
            Nodes.styled(new Circle(6), "filled"),
            Nodes.label(entrant.teamName(), "panel-title"),
            Nodes.rigid(Nodes.muted(TEXTS.get("seat", seat))),
            Nodes.spacer());
    if (decision != null && decision.kind() != Decision.Kind.JE) {
      String score = Formats.score(decision.scores().get(seat));
      header.getChildren().add(new Badge(TEXTS.get("seat.score", score), Tone.NEUTRAL));
    }
    header
        .getChildren()
        .add(
            Buttons.icon(
                TEXTS.get("seat.source"),
                Feather.CODE,
                () -> session.navigator().showSubmission(entrant.submissionId())));
    getChildren().add(header);
    Forfeit forfeit = decision == null ? null : decision.forfeits().get(seat);
    if (forfeit != null) {
      getChildren()
          .addAll(
              Badge.spelledOut(forfeit.verdict()),
              Nodes.paragraph(
                  TEXTS.get(
                      "seat.forfeit",
                      StringUtils.abbreviate(Phrases.translate(forfeit.reason()), LONGEST_TEXT))));
    }
    getChildren()
        .add(
            soFar.reversed().stream()
                .flatMap(frame -> frame.moves().stream())
                .filter(move -> move.seat() == seat)
                .findFirst()
                .map(SeatCard::turn)
                .orElseGet(() -> Nodes.muted(TEXTS.get("seat.noMove"))));
    if (!soFar.isEmpty()
        && soFar.getLast().moves().stream().anyMatch(move -> move.seat() == seat)) {
      getStyleClass().add("moved");
    }
  }

  private static Node turn(Move move) {
    Fields fields =
        new Fields()
            .with(TEXTS.get("seat.request"), code(move.request()))
            .with(TEXTS.get("seat.response"), Nodes.styled(code(move.responseText()), "response"));
    if (!move.debug().isBlank()) {
      fields.with(TEXTS.get("seat.debug"), code(move.debug().strip()));
    }
    return fields.with(
        TEXTS.get("seat.used"),
        TEXTS.get("seat.usage", Formats.duration(move.cpu()), move.memory().toString()));
  }

  private static Label code(String text) {
    return Nodes.paragraph(
        text.isEmpty() ? Formats.NONE : StringUtils.abbreviate(text, LONGEST_TEXT), "mono");
  }
}
