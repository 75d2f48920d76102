package dev.jurybox.app;

import dev.jurybox.app.cli.JuryboxCommand;
import dev.jurybox.app.cli.Terminal;
import java.util.Locale;

/** The entry point of both the command line and the window. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // Printing draws with AWT, whose own windows would contend with JavaFX for the main thread.
    System.setProperty("java.awt.headless", "true");
    useAsciiDigits();
    Workstation workstation = Workstation.of(System.getenv());
    System.exit(JuryboxCommand.execute(workstation, Terminal.standard(), args));
  }

  /** Arabic, Persian and Bengali systems would put their own into paths, commands and protocols. */
  private static void useAsciiDigits() {
    String region = Locale.getDefault(Locale.Category.FORMAT).toLanguageTag();
    Locale.setDefault(
        Locale.Category.FORMAT,
        new Locale.Builder().setLanguageTag(region).setUnicodeLocaleKeyword("nu", "latn").build());
  }
}
