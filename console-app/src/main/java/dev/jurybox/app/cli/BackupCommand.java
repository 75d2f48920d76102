package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.backup.Backups;
import dev.jurybox.engine.BadInputException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Backs a contest up now. Whatever judges it then does so every minute.")
final class BackupCommand implements Callable<Integer> {
  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "PLACE",
      description = "A folder on another drive, from now on. Default: the last one.")
  private @Nullable Path place;

  @Option(names = "--stop", description = "Make no more backups. Those made stay.")
  private boolean stop;

  BackupCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (stop && place != null) {
      throw new BadInputException("--stop takes no folder; give one or the other");
    }
    try (Contest contest = folder.open(workstation)) {
      Backups backups = contest.backups();
      if (stop) {
        backups.stop();
        terminal.print("The contest is no longer backed up.");
      } else {
        Optional.ofNullable(place).ifPresent(backups::sendTo);
        backups.backUp(terminal.progress());
        terminal.print("Backed up to " + backups.folder().orElseThrow().path());
      }
    }
    return ExitStatus.DONE;
  }
}
