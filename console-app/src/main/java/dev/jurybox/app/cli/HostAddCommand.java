package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.host.Errand;
import dev.jurybox.contest.host.HostList;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "add",
    description = "Adds a host and tests it. Exits 1 if it was added but can get no work yet.")
final class HostAddCommand implements Callable<Integer> {
  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();

  @Parameters(
      index = "1",
      paramLabel = "ADDRESS",
      description = "Such as ssh://USER@MACHINE, or whatever else --host takes.")
  private String typed = "";

  @Option(
      names = "--slots",
      paramLabel = "N",
      description = "Jobs at once on it. Default: its physical cores.")
  private @Nullable Integer slots;

  @Option(
      names = "--untested",
      description = "Add it without reaching it, as when it is switched off.")
  private boolean untested;

  HostAddCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    try (Contest contest = folder.open(workstation)) {
      String address = HostList.tidy(typed);
      if (HostList.isDocker(address)) {
        workstation.hostOpener().requireValid(address);
        if (!untested) {
          workstation.hostOpener().reach(address);
        }
      }
      contest.hosts().add(address, slots);
      terminal.tell("Added " + address + ".");
      if (untested) {
        return ExitStatus.DONE;
      }
      Errand.Outcome outcome =
          HostCommand.errands(contest, workstation).awaitAdmission(address, terminal.progress());
      terminal.print(outcome.text());
      return outcome.passed() ? ExitStatus.DONE : ExitStatus.CHECK_FAILED;
    }
  }
}
