package dev.jurybox.app.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Wall times of one thing, taken several times. */
final class Timings {
  private final List<Long> nanos = new ArrayList<>();

  <T> T time(Callable<T> work) throws Exception {
    long start = System.nanoTime();
    T result = work.call();
    nanos.add(System.nanoTime() - start);
    return result;
  }

  /** Between the two nearest values, where it falls on none. */
  static double percentile(List<Double> values, int percent) {
    List<Double> sorted = values.stream().sorted().toList();
    double place = (sorted.size() - 1) * percent / 100.0;
    double below = sorted.get((int) place);
    return below + (place % 1) * (sorted.get((int) Math.ceil(place)) - below);
  }

  double medianMillis() {
    return nanos.stream().sorted().toList().get(nanos.size() / 2) / 1e6;
  }
}
