package dev.jurybox.app.ui.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.themes.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
  @TempDir Path settings;

  @Test
  void recentContestsAreFewAndNeverTwice() {
    Preferences preferences = new Preferences(settings);
    for (int number : List.of(1, 2, 3, 4, 5, 6, 7, 4)) {
      preferences.remember(new Preferences.Recent(settings.resolve("赛 " + number), "第" + number));
    }

    assertThat(new Preferences(settings).recent())
        .extracting(Preferences.Recent::name)
        .containsExactly("第4", "第7", "第6", "第5", "第3", "第2");
  }

  @Test
  void theWindowSizeIsKept() {
    var size = new Preferences.WindowSize(1500, 900, true);
    new Preferences(settings).setWindowSize(size);

    assertThat(new Preferences(settings).windowSize()).isEqualTo(size);
  }

  @Test
  void aDamagedFileGivesTheDefaults() throws IOException {
    Files.writeString(
        settings.resolve("console.properties"), "theme=PINK\nwindow.width=-3\nx=\\uZZ");

    Preferences preferences = new Preferences(settings);

    assertThat(preferences.theme().get()).isEqualTo(Theme.DARK);
    assertThat(preferences.windowSize().width()).isEqualTo(1366);
  }
}
