package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.app.ui.ConsoleWindow;
import dev.jurybox.app.ui.session.Opened;
import dev.jurybox.contest.Contest;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.host.open.HostRequest;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Open the console, as jurybox does with no command.")
final class OpenCommand implements Callable<Integer> {
  private final Workstation workstation;

  @Parameters(
      arity = "0..1",
      paramLabel = "CONTEST",
      description = "The contest's folder. Default: the welcome screen.")
  private @Nullable Path folder;

  @Mixin private final HostOptions hosts = new HostOptions();

  OpenCommand(Workstation workstation) {
    this.workstation = workstation;
  }

  @Override
  public Integer call() {
    if (!workstation.hasDisplay()) {
      throw new BadInputException(
          "there is no display to open the console on; \"jurybox serve CONTEST\" judges without one, and \"jurybox --help\" lists the other commands");
    }
    HostRequest request = hosts.request();
    ConsoleWindow.show(
        workstation,
        request,
        Optional.ofNullable(folder)
            .map(path -> new Opened(Contest.open(path, workstation.clock()), false)));
    return ExitStatus.DONE;
  }
}
