package dev.jurybox.app.ui.similarity;

import dev.jurybox.app.ui.kit.Texts;
import javafx.scene.control.ToggleButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The switch for a blind review. */
final class HideNames extends ToggleButton {
  private static final Texts TEXTS = Texts.beside(HideNames.class);

  HideNames(ReviewModel model) {
    super(TEXTS.get("hide"), new FontIcon(Feather.EYE_OFF));
    setMinWidth(USE_PREF_SIZE);
    setOnAction(_ -> model.hideNames(isSelected()));
    model.notes.subscribe(notes -> setSelected(notes.hideNames()));
  }
}
