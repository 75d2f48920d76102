package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.engine.host.open.Checkup;
import dev.jurybox.engine.host.open.HostRequest;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jurybox doctor}: self-tests each sandbox, and says how to mend those that fail. */
@Command(
    name = "doctor",
    description = {
      "Says whether this machine can judge and, if not, the fix.",
      "Exits 1 if a host that you name is not ready or, with none named, if none is."
    })
final class DoctorCommand implements Callable<Integer> {
  private record Line(String host, String status, String message) {}

  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private final HostOptions hosts = new HostOptions();

  @Option(names = "--json", description = "Print one line of JSON for each host.")
  private boolean json;

  DoctorCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    HostRequest request = hosts.request();
    List<Checkup> checkups = workstation.hostOpener().examine(request, terminal.progress());
    checkups.forEach(this::print);
    long ready =
        checkups.stream().filter(checkup -> checkup.state() == Checkup.State.READY).count();
    boolean canJudge = ready >= Math.max(1, request.addresses().size());
    terminal.tell(canJudge ? "Ready to judge." : "Not ready to judge.");
    return canJudge ? ExitStatus.DONE : ExitStatus.CHECK_FAILED;
  }

  private void print(Checkup checkup) {
    String status = checkup.state().name().toLowerCase(Locale.ROOT);
    if (json) {
      terminal.printJson(new Line(checkup.host(), status, checkup.message()));
    } else {
      String message = checkup.message().replace("\n", "\n" + " ".repeat(13));
      terminal.print("%-12s %s".formatted(status.replace('_', ' '), message));
    }
  }
}
