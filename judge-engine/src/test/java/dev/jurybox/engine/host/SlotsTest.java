package dev.jurybox.engine.host;

import static dev.jurybox.engine.sandbox.Programs.shell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.jurybox.engine.host.open.HostRequest;
import dev.jurybox.engine.sandbox.Sandbox;
import dev.jurybox.engine.sandbox.runner.Machine;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class SlotsTest {
  private static final Machine QUAD = new Machine("a", List.of(0, 2, 4, 6));
  private static final OptionalInt ANY = OptionalInt.empty();

  private final Cores cores = new Cores();

  @Test
  void theConsoleKeepsACoreOfItsOwnMachine() {
    assertThat(cores.deal(QUAD, true, ANY))
        .extracting(OptionalInt::getAsInt)
        .containsExactly(6, 4, 2);
    assertThat(cores.deal(new Machine("b", QUAD.cores()), false, ANY)).hasSize(4);
    assertThat(cores.deal(new Machine("c", List.of(0)), true, ANY))
        .containsExactly(OptionalInt.of(0));
  }

  @Test
  void hostsOnOneKernelShareItsCores() {
    assertThat(cores.deal(QUAD, false, OptionalInt.of(3))).hasSize(3);
    assertThat(cores.deal(QUAD, false, ANY)).containsExactly(OptionalInt.of(0));
    assertThat(cores.deal(QUAD, false, ANY)).containsExactly(ANY);
  }

  @Test
  void moreSlotsThanCoresAreUnpinnedAndUnfair() {
    try (Host host = TestHosts.open(HostRequest.of("local").withSlots(256))) {
      assertThat(host.slots()).hasSize(256).noneMatch(Slot::fair);
    }
  }

  @BothSandboxes
  void eachFairSlotHasACpuOfItsOwn(Host host) {
    assumeTrue(host.slots().getFirst().fair(), "this machine has a single core");
    List<String> cpus = new ArrayList<>();
    for (Slot slot : host.slots()) {
      try (Sandbox sandbox = slot.borrow()) {
        cpus.add(sandbox.run(shell("grep Cpus_allowed_list /proc/self/status")).stdout().text());
      }
    }

    assertThat(cpus).doesNotHaveDuplicates().allMatch(line -> line.matches("\\S+\\s+\\d+\n"));
  }
}
