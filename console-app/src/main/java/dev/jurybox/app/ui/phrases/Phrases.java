package dev.jurybox.app.ui.phrases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The other modules report and record in English. {@code chinese.txt} lists their sentences, so
 * that they can be recognised and shown in a Chinese window. Give it no text of a user's.
 */
public final class Phrases {
  private static final String SENTENCE = "sentence";
  private static final Pattern JOINT = Pattern.compile("[:;] ");
  private static final Pattern WORD = Pattern.compile("\\S*[^\\s:;,]");

  /** Read only once the window is Chinese. */
  private static final class Known {
    /** The most specific first. */
    static final Map<String, List<Phrase>> BY_SECTION =
        Phrase.all().stream()
            .sorted(Comparator.comparingInt(phrase -> -phrase.fixedLength))
            .collect(Collectors.groupingBy(phrase -> phrase.section));
  }

  /** A line may quote a program's output, which must not keep the window busy. */
  private int searchesLeft = 100;

  private Phrases() {}

  /** Line by line. What is not known stays as it is. */
  public static String translate(String english) {
    return translate(SENTENCE, english);
  }

  /** Which submissions a rejudge took, in words too short to tell from any others. */
  public static String selection(String english) {
    return translate("selection", english);
  }

  private static String translate(String section, String english) {
    if (!Locale.getDefault().getLanguage().equals(Locale.CHINESE.getLanguage())) {
      return english;
    }
    return english
        .lines()
        .map(line -> {
          String words = line.stripLeading();
          return line.substring(0, line.length() - words.length())
              + new Phrases().joined(section, words);
        })
        .collect(Collectors.joining("\n"));
  }

  /** One phrase, or several with colons and semicolons between them. */
  private String joined(String section, String text) {
    return whole(section, text).orElseGet(() -> inParts(section, text));
  }

  private String inParts(String section, String text) {
    List<MatchResult> joints =
        JOINT.matcher(text).results().limit(Math.max(0, searchesLeft)).toList();
    for (MatchResult joint : joints) {
      Optional<String> start = whole(section, text.substring(0, joint.start()));
      if (start.isPresent()) {
        return start.get() + wide(joint) + joined(section, text.substring(joint.end()));
      }
    }
    if (joints.isEmpty()) {
      return text;
    }
    MatchResult first = joints.getFirst();
    String rest = joined(section, text.substring(first.end()));
    return text.endsWith(rest) ? text : text.substring(0, first.start()) + wide(first) + rest;
  }

  private static String wide(MatchResult joint) {
    return joint.group().startsWith(":") ? "：" : "；";
  }

  private Optional<String> whole(String section, String text) {
    if (searchesLeft-- > 0) {
      for (Phrase phrase : Objects.requireNonNull(Known.BY_SECTION.get(section))) {
        Optional<String> chinese = phrase.match(text).flatMap(values -> fill(phrase, values));
        if (chinese.isPresent()) {
          return chinese;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> fill(Phrase phrase, List<String> values) {
    // What comes before a colon names a place or a step, and is no part of the phrase after it.
    boolean opensFreely = phrase.english.startsWith("{}") || phrase.english.startsWith("{?}");
    if (opensFreely && values.getFirst().contains(": ")) {
      return Optional.empty();
    }
    List<String> translated = new ArrayList<>();
    for (String gap : phrase.gaps) {
      String value = values.get(translated.size());
      Optional<String> chinese =
          switch (gap) {
            case "" -> Optional.of(value);
            case "#" -> Optional.of(value).filter(WORD.asMatchPredicate());
            case "?" -> Optional.of(joined(SENTENCE, value));
            default -> whole(gap, value);
          };
      if (chinese.isEmpty()) {
        return chinese;
      }
      translated.add(chinese.get());
    }
    return Optional.of(phrase.fill(translated));
  }
}
