package dev.jurybox.engine;

import java.math.BigDecimal;
import java.time.Duration;

/** Lengths of time as juries write them. */
public final class Seconds {
  private Seconds() {}

  /** To the millisecond: "2 s", "0.25 s". */
  public static String of(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }

  public static Duration times(Duration time, double factor) {
    return Duration.ofNanos(Math.round((double) time.toNanos() * factor));
  }
}
