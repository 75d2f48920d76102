package dev.jurybox.contest.fleet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.engine.Size;
import dev.jurybox.engine.host.HostHealth;
import java.time.Duration;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ShortageTest {
  @Test
  void aHostThatWasLowNeedsAMarginToRecover() {
    assertThat(Shortage.in(withFree(400, 5000), Set.of())).containsExactly(Shortage.MEMORY);
    assertThat(Shortage.in(withFree(600, 5000), Set.of())).isEmpty();
    assertThat(Shortage.in(withFree(600, 900), Set.of(Shortage.MEMORY))).hasSize(2);
    assertThat(Shortage.in(withFree(800, 5000), Set.of(Shortage.values()))).isEmpty();
  }

  private static HostHealth withFree(int memoryMib, int diskMib) {
    return new HostHealth(
        Duration.ZERO,
        0,
        0,
        Size.ofMib(16_000),
        Size.ofMib(memoryMib),
        Size.ofMib(500_000),
        Size.ofMib(diskMib),
        100,
        0);
  }
}
