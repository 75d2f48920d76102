package dev.jurybox.engine.compile;

import java.util.concurrent.atomic.AtomicLong;

/**
 * How many programs were found compiled, and how many were not, since each count was last taken.
 */
public final class CacheUse {
  private final AtomicLong hits = new AtomicLong();
  private final AtomicLong misses = new AtomicLong();

  public long takeHits() {
    return hits.getAndSet(0);
  }

  public long takeMisses() {
    return misses.getAndSet(0);
  }

  void count(boolean hit) {
    (hit ? hits : misses).incrementAndGet();
  }
}
