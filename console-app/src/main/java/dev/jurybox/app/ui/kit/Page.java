package dev.jurybox.app.ui.kit;

import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A screen's frame: its title and actions, then whatever is added to its children. */
public class Page extends VBox {
  private final Label subtitle = Nodes.muted("");
  private final HBox actions = Nodes.rigid(Nodes.row());

  /** Takes up the style sheet of the subclass's package. */
  protected Page(String title) {
    getStyleClass().add("page");
    getStylesheets().addAll(Sheets.beside(getClass()));
    HBox words = Nodes.row(Nodes.rigid(Nodes.label(title, "page-title")), subtitle);
    words.getStyleClass().add("page-words");
    HBox header = Nodes.row(words, Nodes.spacer(), actions);
    getChildren().add(Nodes.styled(header, "page-header"));
    setMinSize(0, 0);
  }

  public final StringProperty subtitleProperty() {
    return subtitle.textProperty();
  }

  protected final void addActions(Node... nodes) {
    actions.getChildren().addAll(nodes);
  }
}
