package dev.jurybox.app.ui.phrases;

import java.text.MessageFormat;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The engine and the contest report and record in English: steps of work, the audit log, why a run
 * failed. The English bundle here lists those sentences, so that they can be recognised and shown
 * in the window's language. Give it no text of a user's.
 */
public final class Phrases {
  private record Phrase(String key, Pattern english, int fixedLength) {}

  private static final String BUNDLE = Phrases.class.getPackageName() + ".messages";
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\d}");
  private static final ResourceBundle ENGLISH = ResourceBundle.getBundle(BUNDLE, Locale.ROOT);

  /** The most specific first. */
  private static final List<Phrase> KNOWN =
      ENGLISH.keySet().stream()
          .map(Phrases::phrase)
          .sorted(Comparator.comparingInt(Phrase::fixedLength).reversed())
          .toList();

  private Phrases() {}

  /** Line by line. What is not known stays as it is. */
  public static String translate(String english) {
    ResourceBundle words = ResourceBundle.getBundle(BUNDLE);
    if (words.getLocale().equals(Locale.ROOT)) {
      return english;
    }
    return english.lines().map(line -> translate(line, words)).collect(Collectors.joining("\n"));
  }

  private static String translate(String line, ResourceBundle words) {
    for (Phrase phrase : KNOWN) {
      Matcher match = phrase.english().matcher(line);
      if (match.matches()) {
        return MessageFormat.format(
            words.getString(phrase.key()),
            IntStream.rangeClosed(1, match.groupCount()).mapToObj(match::group).toArray());
      }
    }
    return line;
  }

  private static Phrase phrase(String key) {
    List<String> fixed = List.of(PLACEHOLDER.split(ENGLISH.getString(key), -1));
    StringBuilder pattern = new StringBuilder(quote(fixed.getFirst()));
    for (int i = 1; i < fixed.size(); i++) {
      // Atomic groups keep a long line, which may quote a program's output, from backtracking.
      pattern.append(
          (i < fixed.size() - 1 ? "(?>(.*?)%s)" : "(.*)%s").formatted(quote(fixed.get(i))));
    }
    return new Phrase(key, Pattern.compile(pattern.toString()), String.join("", fixed).length());
  }

  private static String quote(String fixed) {
    return Pattern.quote(fixed.replace('’', '\''));
  }
}
