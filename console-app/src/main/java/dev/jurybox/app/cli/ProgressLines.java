package dev.jurybox.app.cli;

import dev.jurybox.engine.Progress;
import java.time.Duration;
import java.util.function.Consumer;

/** Progress as whole lines, which read as well in a log as on a screen. */
final class ProgressLines implements Progress {
  private static final Duration BETWEEN_COUNTS = Duration.ofSeconds(2);

  private final Consumer<String> lines;
  private String lastStep = "";
  private long lastLineNanos;

  ProgressLines(Consumer<String> lines) {
    this.lines = lines;
  }

  @Override
  public synchronized void report(String step, long done, long total) {
    long now = System.nanoTime();
    if (step.equals(lastStep) && now - lastLineNanos < BETWEEN_COUNTS.toNanos()) {
      return;
    }
    lastStep = step;
    lastLineNanos = now;
    lines.accept(total > 0 && done > 0 ? step + " (" + done * 100 / total + "%)" : step);
  }
}
