package dev.jurybox.app.ui.session;

import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.kit.Work;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/**
 * A dialog whose answer the contest may refuse. It then comes back as it was filled in, under the
 * reason, so that nothing typed is lost.
 */
public record Form(String title, Node content, String verb, ObservableValue<Boolean> valid) {
  /** {@code answer} reads the controls on the JavaFX thread, and gives the work that saves them. */
  public <T> void ask(Session session, Supplier<Work.Slow<T>> answer, Consumer<T> saved) {
    show(content, session, answer, saved);
  }

  /** For a change that has no result. */
  public void ask(Session session, Supplier<Runnable> answer) {
    ask(
        session,
        () -> {
          Runnable change = answer.get();
          return _ -> {
            change.run();
            return true;
          };
        },
        _ -> {});
  }

  private <T> void show(
      Node shown, Session session, Supplier<Work.Slow<T>> answer, Consumer<T> saved) {
    Consumer<Throwable> refused =
        failure ->
            show(
                Nodes.column(new Banner(Tone.DANGER, Formats.failure(failure)), content),
                session,
                answer,
                saved);
    session
        .dialogs()
        .form(
            title,
            shown,
            verb,
            valid,
            () -> session.work().run(title, answer.get(), saved, refused));
  }
}
