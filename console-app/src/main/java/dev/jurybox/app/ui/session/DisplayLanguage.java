package dev.jurybox.app.ui.session;

import java.util.Locale;

/** The language of the window. */
public enum DisplayLanguage {
  /** Chinese on a Chinese system, and English on any other. */
  SYSTEM,
  ENGLISH,
  CHINESE;

  private static final Locale SYSTEM_WORDS = Locale.getDefault();
  private static final Locale SYSTEM_FORMATS = Locale.getDefault(Locale.Category.FORMAT);

  /** Makes it the default locale, as JavaFX takes its own words from that. */
  public void apply() {
    boolean chinese = this == CHINESE || (this == SYSTEM && isChinese(SYSTEM_WORDS));
    Locale.setDefault(chinese ? Locale.SIMPLIFIED_CHINESE : Locale.ENGLISH);
    // The region's way with dates and numbers stays, unless it would mix the two scripts.
    if (isChinese(SYSTEM_FORMATS) == chinese) {
      Locale.setDefault(Locale.Category.FORMAT, SYSTEM_FORMATS);
    }
  }

  private static boolean isChinese(Locale locale) {
    return locale.getLanguage().equals(Locale.CHINESE.getLanguage());
  }
}
