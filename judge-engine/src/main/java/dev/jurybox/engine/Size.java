package dev.jurybox.engine;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An amount of memory or storage. */
public record Size(@JsonValue long bytes) implements Comparable<Size> {
  public static final Size ZERO = new Size(0);

  private static final String[] UNITS = {"B", "KiB", "MiB", "GiB", "TiB"};

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Size {
    if (bytes < 0) {
      throw new IllegalArgumentException("negative size: " + bytes);
    }
  }

  public static Size ofKib(long kib) {
    return new Size(Math.multiplyExact(kib, 1024));
  }

  public static Size ofMib(long mib) {
    return ofKib(Math.multiplyExact(mib, 1024));
  }

  public long kib() {
    return bytes / 1024;
  }

  public long mib() {
    return kib() / 1024;
  }

  public Size plus(Size other) {
    return new Size(Math.addExact(bytes, other.bytes));
  }

  public boolean exceeds(Size other) {
    return bytes > other.bytes;
  }

  @Override
  public int compareTo(Size other) {
    return Long.compare(bytes, other.bytes);
  }

  /** As people write it: "256 MiB", "1.5 KiB". */
  @Override
  public String toString() {
    double amount = (double) bytes;
    int unit = 0;
    while (amount >= 1024 && unit < UNITS.length - 1) {
      amount /= 1024;
      unit++;
    }
    return String.format(Locale.ROOT, "%.1f", amount).replace(".0", "") + " " + UNITS[unit];
  }
}
