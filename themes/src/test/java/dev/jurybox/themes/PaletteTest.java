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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaletteTest {
  private static final Pattern VARIABLE = Pattern.compile("-color-([a-z-]+): ([#r][^;]+);");

  @ParameterizedTest
  @EnumSource
  void everyPaletteSetsTheSameVariables(Theme theme) throws IOException {
    assertThat(palette(theme).keySet()).isNotEmpty().containsAll(palette(Theme.DARK).keySet());
  }

  /** 4.5 to 1 is what WCAG asks of small text at level AA. */
  @ParameterizedTest
  @EnumSource
  void textStandsOutFromWhatItIsWrittenOn(Theme theme) throws IOException {
    Map<String, Color> colours = palette(theme);
    Color surface = colours.get("bg-default");
    for (String tone :
        List.of("accent", "success", "warning", "danger", "violet", "orange", "teal")) {
      Color pill = over(surface, colours.get(tone + "-subtle"));
      assertThat(contrast(colours.get(tone + "-fg"), pill)).as(tone).isGreaterThan(4.5);
    }
    for (String text : List.of("fg-default", "fg-muted", "code-comment", "code-keyword")) {
      assertThat(contrast(colours.get(text), colours.get("bg-inset"))).as(text).isGreaterThan(4.5);
    }
  }

  /** WCAG's level AAA asks 7 to 1 of small text; the edge of a control needs 3 to 1. */
  @Test
  void highContrastMeetsLevelAaaOnEverySurface() throws IOException {
    Map<String, Color> colours = palette(Theme.HIGH_CONTRAST);
    List<String> texts = named(colours, "fg-(default|muted|subtle)|.*-fg|code-.*");
    for (String surface : named(colours, "canvas|bg-.*")) {
      Color under = colours.get(surface);
      requireAaa(colours, texts, under, surface);
      for (String border : named(colours, "border-.*")) {
        assertThat(contrast(colours.get(border), under)).as(border).isGreaterThan(3);
      }
    }
    Color page = colours.get("bg-default");
    for (String tint : named(colours, "(?!fg|bg|border).*-subtle")) {
      requireAaa(colours, texts, over(page, colours.get(tint)), tint);
    }
    for (String tint : named(colours, "(?!fg|border).*-muted|nav-(selected|hover)")) {
      requireAaa(
          colours, List.of("fg-default", "nav-fg-selected"), over(page, colours.get(tint)), tint);
    }
    for (String fill : named(colours, "(?!fg).*-emphasis")) {
      requireAaa(colours, List.of("fg-emphasis"), colours.get(fill), fill);
    }
  }

  private static void requireAaa(
      Map<String, Color> colours, List<String> texts, Color surface, String name) {
    for (String text : texts) {
      assertThat(contrast(colours.get(text), surface)).as(text + " on " + name).isGreaterThan(7);
    }
  }

  private static List<String> named(Map<String, Color> colours, String pattern) {
    List<String> names = colours.keySet().stream().filter(name -> name.matches(pattern)).toList();
    assertThat(names).isNotEmpty();
    return names;
  }

  private static Color over(Color surface, Color tint) {
    return surface.interpolate(tint, tint.getOpacity());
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
