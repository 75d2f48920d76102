package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.submission.SubmissionFilter;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.engine.Verdict;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "submissions", description = "Lists a contest's submissions, oldest first.")
final class SubmissionsCommand implements Callable<Integer> {
  private static final List<String> HEADINGS =
      List.of("ID", "TIME", "TEAM", "PROBLEM", "LANGUAGE", "RESULT", "CPU", "MEMORY");
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();

  @Option(names = "--team", paramLabel = "T", description = "Only this team's. Repeatable.")
  private Set<String> teams = new HashSet<>();

  @Option(names = "--problem", paramLabel = "P", description = "Only this problem's. Repeatable.")
  private Set<String> problems = new HashSet<>();

  @Option(
      names = "--verdict",
      paramLabel = "V",
      description = "Only those with this verdict: ${COMPLETION-CANDIDATES}. Repeatable.")
  private Set<Verdict> verdicts = new HashSet<>();

  @Option(names = "--json", description = "Print one line of JSON for each.")
  private boolean json;

  SubmissionsCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try (Contest contest = folder.open(workstation)) {
      List<SubmissionRow> rows = contest.submissions().list(filter(contest));
      if (json) {
        rows.forEach(row -> terminal.printJson(SubmissionLine.of(row)));
      } else if (rows.isEmpty()) {
        terminal.tell("No submissions.");
      } else {
        List<List<String>> lines =
            Stream.concat(Stream.of(HEADINGS), rows.stream().map(this::cells)).toList();
        var table = new TextTable();
        lines.forEach(table::fit);
        lines.forEach(line -> terminal.print(table.line(line)));
      }
    }
    return ExitStatus.DONE;
  }

  private SubmissionFilter filter(Contest contest) {
    return SubmissionFilter.ALL
        .withTeams(
            teams.stream().map(id -> contest.teams().named(id).id()).collect(Collectors.toSet()))
        .withProblems(
            problems.stream()
                .map(id -> contest.problems().named(id).id())
                .collect(Collectors.toSet()))
        .withVerdicts(verdicts);
  }

  private List<String> cells(SubmissionRow row) {
    var line = SubmissionLine.of(row);
    String score = row.score() == null ? "" : " " + row.score().toPlainString();
    return List.of(
        row.id(),
        WHEN.format(row.submittedAt().atZone(workstation.clock().getZone())),
        Objects.toString(row.teamId(), "(jury)"),
        row.problemId(),
        row.languageId(),
        row.verdict() == null ? line.status() : row.verdict() + score,
        line.cpuMs() == null ? "" : line.cpuMs() + " ms",
        Objects.toString(row.memory(), ""));
  }
}
