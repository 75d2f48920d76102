package dev.jurybox.app.ui;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;

/** A mouse that needs no pointer. */
final class Mouse {
  private Mouse() {}

  /**
   * Whether a click would reach something that listens. The same words may stand on a label for a
   * moment longer than in a row, and a screen that is busy may let the mouse through.
   */
  static boolean canClick(Node node) {
    return node.getLayoutBounds().getWidth() > 0
        && outwards(node)
            .filter(Mouse::listens)
            .anyMatch(listener -> outwards(listener).noneMatch(Node::isMouseTransparent));
  }

  static void click(Node node) {
    for (var type :
        List.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED)) {
      Point2D at = node.localToScene(2, 2);
      boolean down = type.equals(MouseEvent.MOUSE_PRESSED);
      node.fireEvent(
          new MouseEvent(
              type,
              at.getX(),
              at.getY(),
              0,
              0,
              MouseButton.PRIMARY,
              1,
              false,
              false,
              false,
              false,
              down,
              false,
              false,
              false,
              false,
              true,
              new PickResult(node, at.getX(), at.getY())));
    }
  }

  private static boolean listens(Node node) {
    return node instanceof ButtonBase
        || node instanceof Cell
        || node.getStyleClass().contains("menu-item")
        || node.getOnMousePressed() != null
        || node.getOnMouseClicked() != null;
  }

  private static Stream<Node> outwards(Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent);
  }
}
