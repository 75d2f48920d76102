package dev.jurybox.app.ui.kit;

import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** A screen's frame: its title and actions, then whatever is added to its children. */
public class Page extends VBox {
  private final Label subtitle = Nodes.muted("");
  private final HBox header = Nodes.row();
  private final HBox actions = Nodes.rigid(Nodes.row());

  /** Takes up the style sheet of the subclass's package. */
  protected Page(String title) {
    getStyleClass().add("page");
    getStylesheets().addAll(Sheets.beside(getClass()));
    HBox words = Nodes.row(Nodes.rigid(Nodes.label(title, "page-title")), subtitle);
    words.getStyleClass().add("page-words");
    words.setMaxHeight(USE_PREF_SIZE);
    header.getChildren().addAll(words, Nodes.spacer(), actions);
    getChildren().add(Nodes.styled(header, "page-header"));
    setMinSize(0, 0);
  }

  public final StringProperty subtitleProperty() {
    return subtitle.textProperty();
  }

  /** Puts a way back before the title. Escape takes it too. */
  protected final void addBack(String name, Runnable back) {
    Button button = Buttons.icon(name, Feather.ARROW_LEFT, back);
    button.setId("back");
    header.getChildren().addFirst(button);
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            back.run();
          }
        });
  }

  protected final void addActions(Node... nodes) {
    actions.getChildren().addAll(nodes);
  }
}
