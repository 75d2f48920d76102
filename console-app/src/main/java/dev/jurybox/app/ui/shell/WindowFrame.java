package dev.jurybox.app.ui.shell;

import dev.jurybox.app.ui.session.Preferences;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The window's size, remembered between runs and kept within the display, and its keys. */
final class WindowFrame {
  private static final double LEAST_WIDTH = 1100;
  private static final double LEAST_HEIGHT = 640;

  private WindowFrame() {}

  static Scene dress(Stage stage, Parent root, Preferences preferences) {
    Preferences.WindowSize last = preferences.windowSize();
    Rectangle2D display = javafx.stage.Screen.getPrimary().getVisualBounds();
    boolean fits = last.width() <= display.getWidth() && last.height() < display.getHeight();
    Scene scene =
        new Scene(
            root,
            Math.min(last.width(), display.getWidth()),
            Math.min(last.height(), display.getHeight()));
    stage.setScene(scene);
    stage.getIcons().add(new Image(WindowFrame.class.getResourceAsStream("icon.png")));
    stage.setMinWidth(Math.min(LEAST_WIDTH, display.getWidth()));
    stage.setMinHeight(Math.min(LEAST_HEIGHT, display.getHeight()));
    stage.setMaximized(last.maximized() || !fits);
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDING,
        _ ->
            preferences.setWindowSize(
                stage.isMaximized() || stage.isFullScreen()
                    ? new Preferences.WindowSize(last.width(), last.height(), stage.isMaximized())
                    : new Preferences.WindowSize(scene.getWidth(), scene.getHeight(), false)));
    scene
        .getAccelerators()
        .put(new KeyCodeCombination(KeyCode.F11), () -> stage.setFullScreen(!stage.isFullScreen()));
    return scene;
  }
}
