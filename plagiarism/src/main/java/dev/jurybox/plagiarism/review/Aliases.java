package dev.jurybox.plagiarism.review;

import dev.jurybox.plagiarism.syntax.Hash;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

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

  /** A text with every author's name blotted out. It keeps its length, so spans still hold. */
  public String hide(String text) {
    return hide(text, numbers.keySet());
  }

  static String hide(String text, Collection<String> authors) {
    String lower = text.toLowerCase(Locale.ROOT);
    List<String> present =
        authors.stream()
            // Namesakes are told apart by their rooms, which they do not write in their code.
            .flatMap(author -> Stream.of(author, author.substring(author.lastIndexOf('/') + 1)))
            .filter(name -> lower.contains(name.toLowerCase(Locale.ROOT)))
            .filter(name -> !LIKE_CODE.matcher(name).matches())
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();
    String blotted = text;
    for (String name : present) {
      blotted =
          Pattern.compile(
                  "(?<![A-Za-z])" + Pattern.quote(name) + "(?![A-Za-z])",
                  Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
              .matcher(blotted)
              .replaceAll(found -> "*".repeat(found.group().length()));
    }
    return blotted;
  }
}
