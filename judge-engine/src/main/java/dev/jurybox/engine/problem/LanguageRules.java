package dev.jurybox.engine.problem;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a problem says about languages, which it names by their CLICS ids.
 *
 * @param allowed empty when every language is
 * @param included code of the jury's that joins each submission, by language or {@link #OTHERS}
 */
public record LanguageRules(
    List<String> allowed, Map<String, Factors> factors, Map<String, IncludedCode> included) {
  public static final LanguageRules NONE = new LanguageRules(List.of(), Map.of(), Map.of());

  /** The key for all languages that have no included code of their own. */
  public static final String OTHERS = "default";

  /** What the problem's limits are multiplied by, in place of the contest's factors. */
  public record Factors(double time, double memory) {}

  public LanguageRules {
    allowed = List.copyOf(allowed);
    factors = Collections.unmodifiableSortedMap(new TreeMap<>(factors));
    included = Collections.unmodifiableSortedMap(new TreeMap<>(included));
  }

  public boolean allows(String language) {
    return allowed.isEmpty() || allowed.contains(language);
  }

  public Optional<IncludedCode> includedFor(String language) {
    return Optional.ofNullable(included.getOrDefault(language, included.get(OTHERS)));
  }
}
