package dev.jurybox.contest.fleet;

import java.time.Duration;
import dev.jurybox.engine.host.HostHealth;
import java.util.Set;
import dev.jurybox.engine.Size;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class ShortageTest {
  @Test
  void aHostThatWasLowNeedsAMarginToRecover() {
    assertThat(Shortage.in(withFree(400, 5000), Set.of())).containsExactly(Shortage.MEMORY);
    assertThat(Shortage.in(withFree(600, 5000), Set.of())).isEmpty();
    assertThat(Shortage.in(withFree(600, 900), Set.of(Shortage.MEMORY))).hasSize(2);
    assertThat(Shortage.in(withFree(800, 5000), Set.of(Shortage.values()))).isEmpty();
  }

  private static HostHealth withFree(int memoryMib, int diskMib) {
    return new HostHealth(Duration.ZERO, 0, 0, Size.ofMib(16_000), Size.ofMib(memoryMib), Size.ofMib(500_000), Size.ofMib(diskMib), 100, 0);
  }
}
