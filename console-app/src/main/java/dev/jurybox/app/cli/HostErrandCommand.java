package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.host.Errand;
import dev.jurybox.contest.host.HostEntry;
import dev.jurybox.contest.host.HostList;
import dev.jurybox.engine.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code host test}, {@code verify}, {@code wipe} and {@code adopt}. */
@Command
final class HostErrandCommand implements Callable<Integer> {
  private record Line(String address, boolean passed, String message) {}

  private final Workstation workstation;
  private final Terminal terminal;
  private final Errand errand;

  @Mixin private ContestFolder folder = new ContestFolder();

  @Parameters(
      index = "1..*",
      paramLabel = "ADDRESS",
      description = "Which hosts. Default: all that the contest uses.")
  private List<String> typed = new ArrayList<>();

  @Option(names = "--json", description = "Print one line of JSON for each host.")
  private boolean json;

  HostErrandCommand(Workstation workstation, Terminal terminal, Errand errand) {
    this.workstation = workstation;
    this.terminal = terminal;
    this.errand = errand;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (errand == Errand.ADOPT && typed.size() != 1) {
      throw new BadInputException("name the one host whose compilers the contest is to take");
    }

    boolean allPassed = true;
    try (Contest contest = folder.open(workstation)) {
      for (String address : addresses(contest)) {
        Errand.Outcome outcome =
            HostCommand.errands(contest, workstation).run(address, errand, terminal.progress());
        allPassed &= outcome.passed();
        if (json) {
          terminal.printJson(new Line(address, outcome.passed(), outcome.text()));
        } else {
          terminal.print(outcome.text());
        }
      }
    }
    return allPassed ? ExitStatus.DONE : ExitStatus.CHECK_FAILED;
  }

  private List<String> addresses(Contest contest) {
    if (!typed.isEmpty()) {
      return typed.stream().map(HostList::tidy).distinct().toList();
    }
    List<String> used =
        contest.hosts().list().stream()
            .filter(host ->
                errand == Errand.WIPE
                    ? host.wanted() || host.source() == HostEntry.Source.ADDED
                    : host.wanted())
            .map(HostEntry::address)
            .toList();
    if (used.isEmpty()) {
      throw new BadInputException(
          "the contest has no host in use; name one, or add one with \"jurybox host add\"");
    }
    return used;
  }
}
