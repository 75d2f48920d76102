package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.submission.SubmissionRow;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "submissions", description = "Lists a contest's submissions, oldest first.")
final class SubmissionsCommand implements Callable<Integer> {
  private static final List<String> HEADINGS =
      List.of("ID", "TIME", "TEAM", "PROBLEM", "LANGUAGE", "RESULT", "CPU", "MEMORY");

  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();

  @Mixin private FilterOptions options = new FilterOptions();

  @Option(names = "--json", description = "Print one line of JSON for each.")
  private boolean json;

  SubmissionsCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try (Contest contest = folder.open(workstation)) {
      List<SubmissionRow> rows = contest.submissions().list(options.filter(contest));
      if (json) {
        rows.forEach(row -> terminal.printJson(SubmissionLine.of(row)));
      } else if (rows.isEmpty()) {
        terminal.tell("No submissions.");
      } else {
        terminal.printTable(HEADINGS, rows.stream().map(this::cells).toList());
      }
    }
    return ExitStatus.DONE;
  }

  private List<String> cells(SubmissionRow row) {
    var line = SubmissionLine.of(row);
    String score = row.score() == null ? "" : " " + row.score().toPlainString();
    return List.of(
        row.id(),
        Times.local(row.submittedAt(), workstation.clock()),
        Objects.toString(row.teamId(), "(jury)"),
        row.problemId(),
        row.languageId(),
        (row.verdict() == null ? line.status() : row.verdict() + score)
            + (row.ignored() ? ", ignored" : ""),
        line.cpuMs() == null ? "" : line.cpuMs() + " ms",
        Objects.toString(row.memory(), ""));
  }
}
