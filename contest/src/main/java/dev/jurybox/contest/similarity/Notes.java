package dev.jurybox.contest.similarity;

import dev.jurybox.plagiarism.folder.Layout;
import dev.jurybox.plagiarism.review.Findings;
import dev.jurybox.plagiarism.score.Pair;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/**
 * All that a {@link Notebook} holds, at one moment.
 *
 * @param layout empty unless the reviewer has overruled the guess
 */
public record Notes(
    double threshold,
    boolean hideNames,
    Optional<Layout> layout,
    List<Material.Kept> materials,
    Map<Pair.Key, Noted> decisions) {
  public static final Notes NONE =
      new Notes(Pair.DEFAULT_THRESHOLD, false, Optional.empty(), List.of(), Map.of());

  /** The latest decision on these two authors, even if it was made on other code. */
  public Optional<Noted> on(Pair pair) {
    return Optional.ofNullable(decisions.get(pair.key()));
  }

  /** Whether there is a decision on this very code. */
  public boolean settles(Pair pair) {
    return on(pair).filter(noted -> noted.isAbout(pair)).isPresent();
  }

  public OptionalDouble suggestedThreshold(Findings findings) {
    return findings.suggestThreshold(
        findings.pairs().stream()
            .filter(this::settles)
            .collect(Collectors.toMap(Pair::key, pair -> on(pair).orElseThrow().decision())));
  }
}
