package dev.jurybox.engine.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.engine.Size;
import dev.jurybox.engine.sandbox.Residents;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.ObjectUtils;

/** The talk with one running program, a line at a time. */
final class Line {
  /** No shorter, or a silent host would go unnoticed. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final Residents program;
  private final Size longest;
  private final ByteArrayOutputStream started = new ByteArrayOutputStream();
  private final Deque<String> heard = new ArrayDeque<>();

  /** Lines are cut where they pass {@code longest}. */
  Line(Residents program, Size longest) {
    this.program = program;
    this.longest = longest;
  }

  void say(Frame frame) {
    program.send(0, frame.bytes());
  }

  /** Empty if the program has ended, or the time has run out. */
  Optional<String> next(Duration most) {
    long start = System.nanoTime();
    while (heard.isEmpty()) {
      Duration left = most.minusNanos(System.nanoTime() - start);
      boolean late = left.isNegative();
      // One more look when the time is up, in case it was the console that stood still.
      byte[] bytes =
          program.receive(0, late ? Duration.ofMillis(5) : ObjectUtils.min(left, PATIENCE));
      split(bytes);
      if (bytes.length == 0 && hasEnded() && started.size() > 0) {
        endLine();
      }
      if (late || (bytes.length == 0 && hasEnded())) {
        break;
      }
    }
    return Optional.ofNullable(heard.poll());
  }

  boolean hasEnded() {
    return program.hasEnded(0);
  }

  private void split(byte[] bytes) {
    for (int from = 0; from < bytes.length; ) {
      int newline = ArrayUtils.indexOf(bytes, (byte) '\n', from);
      int end = newline < 0 ? bytes.length : newline;
      started.write(bytes, from, (int) Math.min(end - from, longest.bytes() - started.size()));
      if (newline >= 0) {
        endLine();
      }
      from = end + 1;
    }
  }

  private void endLine() {
    heard.add(started.toString(UTF_8));
    started.reset();
  }
}
