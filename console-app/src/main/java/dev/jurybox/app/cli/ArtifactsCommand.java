package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.artifact.Artifacts;
import dev.jurybox.contest.artifact.Quota;
import dev.jurybox.engine.Size;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "artifacts",
    description = "Shows how much of the disk teams' zips take, and sets their quota.")
final class ArtifactsCommand implements Callable<Integer> {
  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();

  @Option(names = "--quota", paramLabel = "MIB", description = "For the whole contest.")
  private @Nullable Integer all;

  @Option(names = "--team-quota", paramLabel = "MIB", description = "For each team.")
  private @Nullable Integer eachTeam;

  ArtifactsCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try (Contest contest = folder.open(workstation)) {
      Artifacts artifacts = contest.artifacts();
      Quota before = artifacts.quota();
      var quota = new Quota(size(all, before.all()), size(eachTeam, before.eachTeam()));
      if (!quota.equals(before)) {
        artifacts.setQuota(quota);
      }
      Artifacts.Use use = artifacts.use();
      terminal.print(
          "Artifacts kept: %d, taking %s of %s. Each team may have %s."
              .formatted(use.files(), use.size(), quota.all(), quota.eachTeam()));
    }
    return ExitStatus.DONE;
  }

  private static Size size(@Nullable Integer mebibytes, Size otherwise) {
    return mebibytes == null ? otherwise : Size.ofMib(Math.max(0, mebibytes));
  }
}
