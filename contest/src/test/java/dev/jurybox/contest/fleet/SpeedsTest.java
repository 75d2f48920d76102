package dev.jurybox.contest.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpeedsTest {
  private static final Speeds.Place FIRST = new Speeds.Place("lab-1", 1);
  private static final Speeds.Place SECOND = new Speeds.Place("lab-1", 2);
  private static final Speeds.Place OLD = new Speeds.Place("lab-2", 1);

  private final Speeds speeds = new Speeds();

  @Test
  void aSlotIsSlowOnlyIfAllItsLatestTimingsAre() {
    time(FIRST, 100, 101, 99);
    time(SECOND, 100, 300, 300);
    time(OLD, 150, 150);
    assertThat(speeds.slow()).isEmpty();

    time(OLD, 160);

    assertThat(speeds.slow()).containsExactly(new Speeds.Lag(OLD, 52));
  }

  @Test
  void aSlotDriftsAgainstItsOwnStartAndRecovers() {
    time(FIRST, 100, 100, 100, 130, 130, 140);
    assertThat(speeds.drifting()).containsExactly(new Speeds.Lag(FIRST, 30));
    assertThat(speeds.slow()).isEmpty();

    time(FIRST, 105);

    assertThat(speeds.drifting()).isEmpty();
  }

  private void time(Speeds.Place place, int... millis) {
    IntStream.of(millis).forEach(each -> speeds.add(place, Duration.ofMillis(each)));
  }
}
