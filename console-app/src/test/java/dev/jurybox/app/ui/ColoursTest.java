package dev.jurybox.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ColoursTest {
  private static final Pattern WRITTEN_OUT =
      Pattern.compile(
          ":[^;{}]*(#\\p{XDigit}{3,8}\\b|rgba?\\(|hsba?\\(|\\b(white|black|red|green|blue)\\b)[^;{}]*;");

  static List<Path> styleSheets() throws IOException {
    try (Stream<Path> paths = Files.walk(Path.of("src/main/resources/dev/jurybox/app/ui"))) {
      return paths.filter(path -> path.toString().endsWith(".css")).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("styleSheets")
  void aScreenTakesItsColoursFromTheTheme(Path sheet) throws IOException {
    assertThat(Files.readString(sheet)).doesNotContainPattern(WRITTEN_OUT);
  }
}
