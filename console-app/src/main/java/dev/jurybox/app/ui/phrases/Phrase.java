package dev.jurybox.app.ui.phrases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One line of {@code chinese.txt}, whose first lines say how to write one. */
final class Phrase {
  static final Pattern GAP = Pattern.compile("\\{([?#]|[a-z]*)}");
  static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

  final String section;
  final String english;
  final String chinese;

  /** What stands between the braces of each gap. */
  final List<String> gaps;

  final int fixedLength;
  private final Pattern pattern;

  private Phrase(String section, String english, String chinese) {
    this.section = section;
    this.english = english;
    this.chinese = chinese;
    gaps = GAP.matcher(english).results().map(gap -> gap.group(1)).toList();
    List<String> fixed = List.of(GAP.split(english, -1));
    fixedLength = String.join("", fixed).length();
    StringBuilder regex = new StringBuilder(Pattern.quote(fixed.getFirst()));
    for (int i = 1; i < fixed.size(); i++) {
      // Atomic groups keep a long line, which may quote a program's output, from backtracking.
      regex.append(
          (i < fixed.size() - 1 ? "(?>(.*?)%s)" : "(.*)%s").formatted(Pattern.quote(fixed.get(i))));
    }
    pattern = Pattern.compile(regex.toString());
  }

  static List<Phrase> all() {
    List<Phrase> all = new ArrayList<>();
    String section = "";
    try (InputStream file = Phrase.class.getResourceAsStream("chinese.txt")) {
      for (String line : new String(file.readAllBytes(), UTF_8).lines().toList()) {
        if (line.startsWith("[")) {
          section = line.substring(1, line.indexOf(']'));
        } else if (!line.isEmpty() && !line.startsWith("#")) {
          String[] sides = line.split(" => ", 2);
          all.add(new Phrase(section, sides[0], sides[1]));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return all;
  }

  /** What fills the gaps, if the text has this phrase's shape. */
  Optional<List<String>> match(String text) {
    Matcher match = pattern.matcher(text);
    return match.matches()
        ? Optional.of(IntStream.rangeClosed(1, gaps.size()).mapToObj(match::group).toList())
        : Optional.empty();
  }

  String fill(List<String> values) {
    return PLACEHOLDER
        .matcher(chinese)
        .replaceAll(at -> Matcher.quoteReplacement(values.get(Integer.parseInt(at.group(1)))));
  }
}
