package dev.jurybox.app.ui.kit;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** One dialog over a dimmed window. It keeps the keyboard: Enter accepts and Escape cancels. */
final class Modal extends StackPane {
  private final HBox buttons = Nodes.row(Nodes.spacer());
  private final VBox sheet;
  private Subscription focusWatch = Subscription.EMPTY;
  private @Nullable Node focusedBefore;

  Modal(String title, Node content) {
    ScrollPane body =
        new ScrollPane(content) {
          // A scroll pane measures its content with no text wrapped, and so cuts off its end.
          @Override
          protected double computePrefHeight(double width) {
            return snappedTopInset()
                + content.prefHeight(content.prefWidth(-1))
                + snappedBottomInset();
          }
        };
    body.setFitToWidth(true);
    body.setMinHeight(0);
    // By itself it measures wrapped text as one line, and cuts off the foot of the form.
    body.prefViewportHeightProperty()
        .bind(content.layoutBoundsProperty().map(bounds -> Math.ceil(bounds.getHeight())));
    sheet = Nodes.styled(new VBox(Nodes.paragraph(title, "modal-title"), body, buttons), "modal");
    sheet.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    getStyleClass().add("scrim");
    getChildren().add(sheet);
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            close();
          } else if (event.getCode() == KeyCode.ENTER) {
            ((Button) buttons.getChildren().getLast()).fire();
          }
          // Tab must go on to move the focus, but no shortcut may reach the screen behind.
          if (event.getCode() != KeyCode.TAB) {
            event.consume();
          }
        });
  }

  void addButton(Button button) {
    buttons.getChildren().add(button);
  }

  Button addAccept(String verb, Runnable accepted) {
    Button accept =
        Buttons.plain(
            verb,
            () -> {
              close();
              accepted.run();
            });
    accept.setId("dialog-accept");
    addButton(Nodes.styled(accept, Styles.ACCENT));
    return accept;
  }

  void openIn(Pane layer) {
    layer.getChildren().add(layer.getChildren().size() - 1, this);
    focusedBefore = getScene().getFocusOwner();
    applyCss();
    takeFocus();
    focusWatch = getScene().focusOwnerProperty().subscribe(this::keepFocus);
  }

  void close() {
    focusWatch.unsubscribe();
    if (getParent() instanceof Pane layer) {
      layer.getChildren().remove(this);
    }
    if (focusedBefore != null) {
      focusedBefore.requestFocus();
    }
  }

  private void keepFocus(@Nullable Node owner) {
    Node ancestor = owner;
    while (ancestor != null && !(ancestor instanceof Modal)) {
      ancestor = ancestor.getParent();
    }
    if (ancestor == null) {
      Platform.runLater(this::takeFocus);
    }
  }

  private void takeFocus() {
    Node field = sheet.lookup(".text-input");
    (field != null && field.isVisible() ? field : sheet).requestFocus();
  }
}
