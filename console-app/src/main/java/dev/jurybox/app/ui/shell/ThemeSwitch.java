package dev.jurybox.app.ui.shell;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Preferences;
import dev.jurybox.themes.Theme;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The button that goes to the next theme. */
final class ThemeSwitch {
  private static final Texts TEXTS = Texts.beside(ThemeSwitch.class);

  private ThemeSwitch() {}

  static Button of(Preferences preferences) {
    ObjectProperty<Theme> theme = preferences.theme();
    Button button = Buttons.plain("", () -> theme.set(after(theme.get())));
    button.setId("theme-switch");
    button.textProperty().bind(theme.map(now -> TEXTS.name(after(now))));
    button
        .graphicProperty()
        .bind(
            theme.map(now -> new FontIcon(after(now) == Theme.DARK ? Feather.MOON : Feather.SUN)));
    return button;
  }

  private static Theme after(Theme theme) {
    List<Theme> all = List.of(Theme.values());
    return all.get((all.indexOf(theme) + 1) % all.size());
  }
}
