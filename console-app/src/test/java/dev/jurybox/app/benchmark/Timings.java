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

  double medianMillis() {
    return nanos.stream().sorted().toList().get(nanos.size() / 2) / 1e6;
  }
}
