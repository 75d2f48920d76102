package dev.jurybox.app.ui.problems;

import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.engine.problem.Problem;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** A dialog that ends in a new version of the shown problem. */
interface EditForm {
  Texts TEXTS = Texts.beside(EditForm.class);

  String title();

  Node content();

  ObservableValue<Boolean> valid();

  /** Takes the controls' values now; what it returns runs off the JavaFX thread. */
  UnaryOperator<Problem> edit();

  default void openIn(ProblemsModel model) {
    model
        .session
        .dialogs()
        .form(title(), content(), TEXTS.get("edit.save"), valid(), () -> model.edit(edit()));
  }
}
