package dev.jurybox.themes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.scene.paint.Color;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaletteTest {
  private static final Pattern VARIABLE = Pattern.compile("-color-([a-z-]+): ([^;]+);");

  @ParameterizedTest
  @EnumSource
  void everyPaletteSetsTheSameVariables(Theme theme) throws IOException {
    assertThat(palette(theme).keySet()).isNotEmpty().isEqualTo(palette(Theme.DARK).keySet());
  }

  /** 4.5 to 1 is what WCAG asks of small text at level AA. */
  @ParameterizedTest
  @EnumSource
  void textStandsOutFromWhatItIsWrittenOn(Theme theme) throws IOException {
    Map<String, Color> colours = palette(theme);
    Color surface = colours.get("bg-default");
    for (String tone :
        List.of("accent", "success", "warning", "danger", "violet", "orange", "teal")) {
      Color tint = colours.get(tone + "-subtle");
      Color pill = surface.interpolate(tint, tint.getOpacity());
      assertThat(contrast(colours.get(tone + "-fg"), pill)).as(tone).isGreaterThan(4.5);
    }
    for (String text : List.of("fg-default", "fg-muted", "code-comment", "code-keyword")) {
      assertThat(contrast(colours.get(text), colours.get("bg-inset"))).as(text).isGreaterThan(4.5);
    }
  }

  private static Map<String, Color> palette(Theme theme) throws IOException {
    try (InputStream sheet =
        Theme.class.getResourceAsStream(theme.name().toLowerCase(Locale.ROOT) + ".css")) {
      return VARIABLE
          .matcher(new String(sheet.readAllBytes(), UTF_8))
          .results()
          .collect(Collectors.toMap(match -> match.group(1), match -> Color.web(match.group(2))));
    }
  }

  private static double contrast(Color one, Color other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(Color colour) {
    return 0.2126 * linear(colour.getRed())
        + 0.7152 * linear(colour.getGreen())
        + 0.0722 * linear(colour.getBlue());
  }

  private static double linear(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
  }
}
