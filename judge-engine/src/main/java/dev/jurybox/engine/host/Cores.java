package dev.jurybox.engine.host;

import dev.jurybox.engine.sandbox.runner.Machine;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Deals physical cores to slots. Hosts with the same boot id draw on the same ones. */
public final class Cores {
  private final Map<String, Set<Integer>> taken = new HashMap<>();

  /**
   * One element a slot: its CPU, or none for all of them where there are too few to go round.
   *
   * @param wanted by default every free core, but for one that the console keeps on its own machine
   */
  synchronized List<OptionalInt> deal(Machine machine, boolean ownMachine, OptionalInt wanted) {
    Set<Integer> used = taken.computeIfAbsent(machine.bootId(), _ -> new HashSet<>());
    // From the last, since the first core is the one that serves most interrupts.
    List<Integer> free =
        machine.cores().reversed().stream().filter(cpu -> !used.contains(cpu)).toList();
    int slots = wanted.orElse(Math.max(1, free.size() - (ownMachine ? 1 : 0)));
    if (free.size() < slots) {
      return Collections.nCopies(slots, OptionalInt.empty());
    }
    used.addAll(free.subList(0, slots));
    return free.stream().limit(slots).map(OptionalInt::of).toList();
  }

  /** Takes back what {@link #deal} gave to a host that has closed. */
  synchronized void takeBack(Machine machine, List<OptionalInt> hand) {
    Set<Integer> used = taken.computeIfAbsent(machine.bootId(), _ -> new HashSet<>());
    hand.forEach(cpu -> cpu.ifPresent(used::remove));
  }
}
