package dev.jurybox.contest.fleet;

import dev.jurybox.contest.alert.AlertKind;
import dev.jurybox.contest.alert.Alerts;
import dev.jurybox.contest.dispatch.Dispatcher;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.host.selftest.SelfTest;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Times slots, and calls out those that lag. Slots that share cores are not timed. */
final class Stopwatch {
  private static final Duration AT_FIRST = Duration.ofSeconds(15);
  private static final Duration LATER = Duration.ofMinutes(1);

  private final Dispatcher dispatcher;
  private final Alerts alerts;
  private final Speeds speeds = new Speeds();
  private final Map<Speeds.Place, Slot> slots = new HashMap<>();

  Stopwatch(Dispatcher dispatcher, Alerts alerts) {
    this.dispatcher = dispatcher;
    this.alerts = alerts;
  }

  void time(Slot slot) {
    if (slot.fair()) {
      add(slot, SelfTest.time(slot).cpu());
    }
  }

  /** Times each of the host's slots once it is idle, and returns the pause before the next time. */
  Duration timeWhenIdle(Host host) throws InterruptedException {
    for (Slot slot : host.slots()) {
      if (slot.fair()) {
        add(slot, dispatcher.whenIdle(slot, () -> SelfTest.time(slot)).cpu());
      }
    }
    return speeds.knows(placeOf(host.slots().getFirst())) ? LATER : AT_FIRST;
  }

  Optional<Duration> timingOf(Slot slot) {
    return speeds.of(placeOf(slot));
  }

  synchronized void forget(Host host) {
    speeds.forget(host.name());
    slots.values().removeAll(host.slots());
    callOut();
  }

  private synchronized void add(Slot slot, Duration timing) {
    speeds.add(placeOf(slot), timing);
    slots.put(placeOf(slot), slot);
    callOut();
  }

  private void callOut() {
    List<Speeds.Lag> slow = speeds.slow();
    List<Speeds.Lag> drifting = speeds.drifting();
    alerts.raiseOnly(AlertKind.SLOT_SLOW, worstByHost(slow));
    alerts.raiseOnly(AlertKind.SLOT_DRIFTING, worstByHost(drifting));
    slots.forEach((place, slot) ->
        dispatcher.setSlow(
            slot,
            Stream.concat(slow.stream(), drifting.stream())
                .anyMatch(lag -> lag.place().equals(place))));
  }

  private static Map<String, List<?>> worstByHost(List<Speeds.Lag> lags) {
    Map<String, List<?>> details = new HashMap<>();
    lags.stream()
        .sorted(Comparator.comparingLong(Speeds.Lag::percent))
        .forEach(
            lag -> details.put(lag.place().host(), List.of(lag.place().slot(), lag.percent())));
    return details;
  }

  private static Speeds.Place placeOf(Slot slot) {
    return new Speeds.Place(slot.host().name(), slot.number());
  }
}
