package dev.jurybox.app.ui.kit;

import java.util.concurrent.atomic.AtomicBoolean;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Runs an action on the JavaFX thread before the next frame, once however often it was asked. */
public final class PerFrame {
  private final AtomicBoolean asked = new AtomicBoolean();
  private final AnimationTimer frame;

  public PerFrame(Runnable action) {
    frame =
        new AnimationTimer() {
          @Override
          public void handle(long now) {
            stop();
            asked.set(false);
            action.run();
          }
        };
  }

  /** Any thread may call it, and it never blocks. */
  public void request() {
    if (asked.compareAndSet(false, true)) {
      Platform.runLater(frame::start);
    }
  }
}
