package dev.jurybox.app.ui.kit;

import atlantafx.base.controls.CustomTextField;
import java.util.Locale;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A field to type a search into. */
public final class SearchField extends CustomTextField {
  /** Ctrl+F goes to the field with this style class. */
  public static final String STYLE = "search-field";

  public SearchField(String prompt) {
    setId("search");
    getStyleClass().add(STYLE);
    setLeft(new FontIcon(Feather.SEARCH));
    setPromptText(prompt);
    setAccessibleText(prompt);
  }

  /** Whether each word of the search is somewhere in the texts, in any letter case. */
  public static boolean finds(String search, String... texts) {
    String all = String.join("\n", texts).toLowerCase(Locale.ROOT);
    return Stream.of(search.toLowerCase(Locale.ROOT).split("\\s+", -1)).allMatch(all::contains);
  }
}
