package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** The first parameter of every command that works on an existing contest. */
final class ContestFolder {
  @Parameters(index = "0", paramLabel = "CONTEST", description = "The contest's folder.")
  private Path folder = Path.of("");

  Contest open(Workstation workstation) {
    return Contest.open(folder, workstation.clock());
  }
}
