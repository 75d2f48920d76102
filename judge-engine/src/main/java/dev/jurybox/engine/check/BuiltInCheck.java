package dev.jurybox.engine.check;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.compare.Comparisons;
import dev.jurybox.engine.problem.Checker.Comparison;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Compares here, so that the answer never reaches a host. */
public record BuiltInCheck(Comparison comparison) implements Check {
  @Override
  public Ruling judge(Sandbox sandbox, Exhibit exhibit, Content output) {
    return difference(exhibit.test().setup().checkerArguments(), exhibit.answer(), output)
        .map(difference -> Ruling.of(Verdict.WA, difference))
        .orElseGet(() -> Ruling.of(Verdict.AC, ""));
  }

  public Optional<String> difference(List<String> flags, Content answer, Content output) {
    try (InputStream expected = answer.source().get();
        InputStream actual = output.source().get()) {
      return Comparisons.firstDifference(comparison, flags, expected, actual);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
