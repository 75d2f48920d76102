package dev.jurybox.engine.format.reading;

import dev.jurybox.engine.format.tree.Entry;

/** DOMjudge's {@code .timelimit}, which holds a number of seconds. */
public final class TimeLimitFile {
  private TimeLimitFile() {}

  public static Setting in(Entry folder) {
    return folder
        .find(".timelimit")
        .map(file -> Setting.of(file, 1, "the time limit", Reading.text(file)))
        .orElse(Setting.ABSENT);
  }
}
