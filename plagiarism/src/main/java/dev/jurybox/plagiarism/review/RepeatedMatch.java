package dev.jurybox.plagiarism.review;

import dev.jurybox.plagiarism.score.Pair;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Two authors who are flagged together on several problems, with their pair on each. */
public record RepeatedMatch(String a, String b, List<Pair> pairs) {
  /** Those among some pairs, with the most problems first. */
  static List<RepeatedMatch> of(List<Pair> pairs) {
    return pairs.stream()
        .collect(
            Collectors.groupingBy(
                pair -> List.of(pair.a().author(), pair.b().author()),
                LinkedHashMap::new,
                Collectors.toList()))
        .entrySet()
        .stream()
        .filter(match -> match.getValue().size() > 1)
        .map(match ->
            new RepeatedMatch(
                match.getKey().getFirst(), match.getKey().getLast(), List.copyOf(match.getValue())))
        .sorted(Comparator.comparingInt(match -> -match.pairs().size()))
        .toList();
  }
}
