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
    List<Integer> dealt = free.subList(0, Math.min(slots, free.size()));
    used.addAll(dealt);
    return dealt.size() < slots
        ? Collections.nCopies(slots, OptionalInt.empty())
        : dealt.stream().map(OptionalInt::of).toList();
  }
}
