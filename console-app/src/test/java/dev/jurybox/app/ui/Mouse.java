package dev.jurybox.app.ui;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;

/** A mouse that needs no pointer. */
final class Mouse {
  private Mouse() {}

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
}
