package dev.jurybox.engine.judge;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.check.Exhibit;
import dev.jurybox.engine.check.Ruling;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.TestCase;
import dev.jurybox.engine.problem.TestFile;
import dev.jurybox.engine.sandbox.Content;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Takes a submission through all the passes of one test.
 *
 * @param code the submission's source, which one kind of checker reads
 * @param spillRoot where outputs too large for memory wait until their test is over
 */
record TestRunner(Problem problem, RunKind kind, FileStore store, Content code, Path spillRoot) {
  private static final int LONGEST_MESSAGE = 8192;

  TestResult run(TestCase test, String group, String key) {
    Path spill = spillRoot.resolve(UUID.randomUUID().toString());
    try {
      Attempt attempt = withScore(allPasses(test, FileStore.scratch(spill)), test);
      Ruling ruling = attempt.ruling();
      return new TestResult(
          test.name(),
          group,
          ruling.verdict(),
          ruling.points(),
          attempt.run(),
          StringUtils.abbreviate(ruling.message(), LONGEST_MESSAGE),
          attempt.hint(),
          key,
          attempt.doubtful(),
          null);
    } finally {
      if (spill.toFile().exists()) {
        FileUtils.deleteQuietly(spill.toFile());
      }
    }
  }

  static Content content(FileStore store, TestFile file) {
    return file.stored().map(blob -> Content.of(store, blob)).orElseGet(() -> Content.of(""));
  }

  private Attempt allPasses(TestCase test, FileStore spill) {
    Content input = content(store, test.input());
    Content answer = content(store, test.answer()).forThisRunOnly();
    var exhibit = new Exhibit(test, input, answer, code, 1, Map.of(), Map.of(), spill);
    Attempt attempt = kind.attempt(exhibit);
    for (var next = attempt.ruling().next(); next != null; next = attempt.ruling().next()) {
      if (exhibit.pass() >= problem.checking().passes()) {
        String reason =
            "the checker asked for pass %s, but the problem allows %s"
                .formatted(exhibit.pass() + 1, exhibit.pass());
        return attempt.with(Ruling.of(Verdict.JE, reason));
      }
      exhibit = exhibit.in(next);
      attempt = kind.attempt(exhibit).after(attempt);
    }
    return attempt;
  }

  private Attempt withScore(Attempt attempt, TestCase test) {
    Ruling ruling = attempt.ruling();
    BigDecimal points = problem.scored() ? points(ruling, test) : null;
    if (problem.scored() && ruling.accepted() && points == null) {
      return attempt.with(
          Ruling.of(Verdict.JE, "the checker accepted the output, but gave no score for it"));
    }
    return attempt.with(new Ruling(ruling.verdict(), points, ruling.message(), null));
  }

  private static @Nullable BigDecimal points(Ruling ruling, TestCase test) {
    if (ruling.accepted()) {
      return ruling.points() != null ? ruling.points() : test.points().accepted();
    }
    return Objects.requireNonNullElse(ruling.points(), test.points().rejected());
  }
}
