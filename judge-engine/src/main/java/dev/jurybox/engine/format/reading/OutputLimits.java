package dev.jurybox.engine.format.reading;

import dev.jurybox.engine.Size;
import dev.jurybox.engine.files.Blob;
import dev.jurybox.engine.problem.TestGroup;

/** Output limits for packages that state none. */
public final class OutputLimits {
  /** For formats that have no such setting. */
  public static final Size USUAL = Size.ofMib(64);

  private OutputLimits() {}

  public static Size largestAnswer(TestGroup root) {
    return root.tests().stream()
        .flatMap(test -> test.answer().stored().stream())
        .map(Blob::size)
        .reduce(Size.ZERO, (a, b) -> a.exceeds(b) ? a : b);
  }

  /** At least {@code least}, and room for twice the largest answer. */
  public static Size roomFor(TestGroup root, Size least) {
    Size twice = Size.ofMib(2 * (largestAnswer(root).mib() + 1));
    return twice.exceeds(least) ? twice : least;
  }
}
