package dev.jurybox.plagiarism.review;

import dev.jurybox.plagiarism.syntax.Hash;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Stand-ins for authors' names, so that a review can be blind. */
public final class Aliases {
  /** Such a name is as likely to be a variable or a number, and hiding it would garble the code. */
  private static final Pattern LIKE_CODE = Pattern.compile("\\p{ASCII}{0,2}|\\d{3,4}");

  private final Map<String, Integer> numbers = new HashMap<>();

  Aliases(Collection<String> authors) {
    // Not in alphabetical order, which a reviewer who knows the class could undo.
    authors.stream()
        .sorted(
            Comparator.comparingInt((String author) -> Hash.of(author.hashCode(), 0))
                .thenComparing(Comparator.naturalOrder()))
        .forEach(author -> numbers.putIfAbsent(author, numbers.size() + 1));
  }

  /** The number that stands for an author, from 1. */
  public int number(String author) {
    return Objects.requireNonNull(numbers.get(author), author);
  }

  /** A text with every author's name blotted out. */
  public String hide(String text) {
    return hide(text, numbers.keySet());
  }

  static String hide(String text, Collection<String> authors) {
    String lower = text.toLowerCase(Locale.ROOT);
    return blot(
        text,
        authors.stream()
            .filter(author -> lower.contains(author.toLowerCase(Locale.ROOT)))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toArray(String[]::new));
  }

  /** A text with these authors' names blotted out. It keeps its length, so spans still hold. */
  public static String blot(String text, String... authors) {
    String blotted = text;
    for (String author : authors) {
      if (!LIKE_CODE.matcher(author).matches()) {
        blotted =
            Pattern.compile(
                    "(?<![A-Za-z])" + Pattern.quote(author) + "(?![A-Za-z])",
                    Pattern.CASE_INSENSITIVE)
                .matcher(blotted)
                .replaceAll("*".repeat(author.length()));
      }
    }
    return blotted;
  }
}
