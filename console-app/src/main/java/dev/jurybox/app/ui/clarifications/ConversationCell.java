package dev.jurybox.app.ui.clarifications;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.contest.clarification.Clarification;
import dev.jurybox.contest.clarification.Conversation;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A conversation in the list: who, its state, its problem, and how it begins. */
final class ConversationCell extends ListCell<Conversation> {
  private final Wording wording;

  ConversationCell(Wording wording) {
    this.wording = wording;
    setPrefWidth(0);
  }

  @Override
  protected void updateItem(@Nullable Conversation talk, boolean empty) {
    super.updateItem(talk, empty);
    setGraphic(empty || talk == null ? null : summary(talk));
    setAccessibleText(
        empty || talk == null
            ? null
            : String.join(
                ", ",
                wording.party(talk.opening()),
                Wording.badge(talk).getText(),
                talk.opening().text()));
  }

  private Node summary(Conversation talk) {
    Clarification opening = talk.opening();
    return Nodes.styled(
        new VBox(
            Nodes.row(
                Nodes.label(wording.party(opening), Styles.TEXT_BOLD),
                Nodes.spacer(),
                Wording.badge(talk)),
            Nodes.label(opening.text().replace('\n', ' ')),
            Nodes.row(
                Nodes.label(wording.subject(opening), "talk-note"),
                Nodes.spacer(),
                Nodes.rigid(Nodes.label(wording.time(opening), "talk-note")))),
        "talk-summary");
  }
}
