package dev.jurybox.engine.judge;

import dev.jurybox.engine.check.BuiltInCheck;
import dev.jurybox.engine.problem.Checker.Comparison;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Ending;
import dev.jurybox.engine.sandbox.Outcome;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Recognises the common traps in a run that was rejected. */
final class Hints {
  private static final int IDLE_WALL_PER_CPU = 8;

  private Hints() {}

  static Optional<Hint> ofIdling(Outcome outcome) {
    boolean idle =
        outcome.ending() == Ending.WALL_LIMIT
            && outcome.cpu().multipliedBy(IDLE_WALL_PER_CPU).compareTo(outcome.wall()) < 0;
    return idle ? Optional.of(Hint.WAITED) : Optional.empty();
  }

  static Optional<Hint> ofOutput(Content answer, Content output) {
    if (answer.blob().equals(output.blob()) || answer.blob().size().bytes() == 0) {
      return Optional.empty();
    }
    if (sameWithoutSpace(answer, output)) {
      return Optional.of(Hint.WHITE_SPACE);
    }
    return new BuiltInCheck(Comparison.TOKENS).difference(List.of(), answer, output).isEmpty()
        ? Optional.of(Hint.LETTER_CASE)
        : Optional.empty();
  }

  private static boolean sameWithoutSpace(Content answer, Content output) {
    try (InputStream expected = new BufferedInputStream(answer.source().get());
        InputStream actual = new BufferedInputStream(output.source().get())) {
      int next;
      do {
        next = nextVisible(expected);
        if (next != nextVisible(actual)) {
          return false;
        }
      } while (next >= 0);
      return true;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static int nextVisible(InputStream bytes) throws IOException {
    int next = bytes.read();
    while (next == ' ' || (next >= '\t' && next <= '\r')) {
      next = bytes.read();
    }
    return next;
  }
}
