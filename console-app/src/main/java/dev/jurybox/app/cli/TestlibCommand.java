package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.engine.compile.Testlib;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "testlib",
    description = "Adds your copy of testlib.h, for packages that expect the judge to have one.")
final class TestlibCommand implements Callable<Integer> {
  private final Workstation workstation;
  private final Terminal terminal;

  @Parameters(paramLabel = "FILE", description = "testlib.h, as any Polygon package holds it.")
  private Path file = Path.of("");

  TestlibCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    Testlib testlib = Testlib.in(workstation.settings());
    testlib.install(file);
    terminal.print(
        "Copied to " + testlib.file() + ". A package's own testlib.h still comes first.");
    return ExitStatus.DONE;
  }
}
