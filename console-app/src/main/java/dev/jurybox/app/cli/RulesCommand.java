package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.setup.Draft;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "rules", description = "Shows how a contest is ranked, or changes it.")
final class RulesCommand implements Callable<Integer> {
  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();
  @Mixin private RulesOptions options = new RulesOptions();

  RulesCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try (Contest contest = folder.open(workstation)) {
      contest
          .store()
          .change(_ -> Draft.saveRules(contest, options.applyTo(contest.settings().get().rules())));
      terminal.print(contest.settings().get().rules().summary());
    }
    return ExitStatus.DONE;
  }
}
