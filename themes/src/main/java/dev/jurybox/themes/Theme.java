package dev.jurybox.themes;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;

/** A palette. Its style sheet is the only place where a colour is written out. */
public enum Theme {
  LIGHT("light.css", new PrimerLight().getUserAgentStylesheet()),
  DARK("dark.css", new PrimerDark().getUserAgentStylesheet()),
  HIGH_CONTRAST("high_contrast.css", new PrimerDark().getUserAgentStylesheet());

  private final String palette;
  private final String foundation;

  Theme(String palette, String foundation) {
    this.palette = palette;
    this.foundation = foundation;
  }

  /** Dresses the scene and its pop-ups, in place of any other theme. */
  public void applyTo(Scene scene) {
    Fonts.load();
    Application.setUserAgentStylesheet(foundation);
    String controls = address("controls.css");
    List<String> sheets = new ArrayList<>(scene.getStylesheets());
    sheets.remove(controls);
    for (Theme theme : values()) {
      sheets.remove(address(theme.palette));
    }
    sheets.addAll(0, List.of(address(palette), controls));
    scene.getStylesheets().setAll(sheets);
  }

  static String address(String resource) {
    return Objects.requireNonNull(Theme.class.getResource(resource), resource).toExternalForm();
  }
}
