package dev.jurybox.contest.fleet;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * How long the fixed workload has taken on each slot. A figure is the best of three timings, since
 * one alone may have met a passing disturbance.
 */
final class Speeds {
  record Place(String host, int slot) {}

  /** By how many percent a slot is slower than it should be. */
  record Lag(Place place, long percent) {}

  private static final int TIMINGS = 3;
  private static final int TOLERATED_PERCENT = 20;

  private final Map<Place, List<Duration>> latest = new LinkedHashMap<>();
  private final Map<Place, Duration> atJoining = new HashMap<>();

  synchronized void add(Place place, Duration timing) {
    List<Duration> timings = latest.computeIfAbsent(place, _ -> new ArrayList<>());
    timings.add(timing);
    if (timings.size() > TIMINGS) {
      timings.removeFirst();
    } else if (timings.size() == TIMINGS) {
      atJoining.put(place, Collections.min(timings));
    }
  }

  synchronized void forget(String host) {
    latest.keySet().removeIf(place -> place.host().equals(host));
    atJoining.keySet().retainAll(latest.keySet());
  }

  /** Whether the slot has been timed often enough to be compared. */
  synchronized boolean knows(Place place) {
    return atJoining.containsKey(place);
  }

  synchronized Optional<Duration> of(Place place) {
    return Optional.ofNullable(latest.get(place)).map(Collections::min);
  }

  /** Against the median of the other slots. */
  synchronized List<Lag> slow() {
    return lags(place -> {
      List<Duration> others =
          atJoining.keySet().stream()
              .filter(other -> !other.equals(place))
              .flatMap(other -> of(other).stream())
              .sorted()
              .toList();
      return others.isEmpty() ? Optional.empty() : Optional.of(others.get((others.size() - 1) / 2));
    });
  }

  /** Against the slot itself when it joined. */
  synchronized List<Lag> drifting() {
    return lags(place -> Optional.ofNullable(atJoining.get(place)));
  }

  private List<Lag> lags(Function<Place, Optional<Duration>> norm) {
    return latest.keySet().stream()
        .filter(this::knows)
        .flatMap(place ->
            norm.apply(place).stream()
                .map(usual -> (double) of(place).orElseThrow().toNanos() / (double) usual.toNanos())
                .map(ratio -> new Lag(place, Math.round(100 * (ratio - 1)))))
        .filter(lag -> lag.percent() > TOLERATED_PERCENT)
        .toList();
  }
}
