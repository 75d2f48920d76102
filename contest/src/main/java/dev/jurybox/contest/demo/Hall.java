package dev.jurybox.contest.demo;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.team.Team;
import java.util.List;

/** The demo's teams at their seats, and the colours of its balloons. */
final class Hall {
  private static final List<String> COLOURS =
      List.of("#e5484d", "#1e90ff", "#ffd60a", "#30a46c", "#8e4ec6");

  private Hall() {}

  static void furnish(Contest contest) {
    contest
        .store()
        .change(_ -> {
          DemoFiles.table("teams.txt").forEach(row -> contest.teams().save(team(row)));
          List<ContestProblem> problems = contest.problems().list();
          for (int i = 0; i < problems.size(); i++) {
            contest.problems().describe(coloured(problems.get(i), COLOURS.get(i % COLOURS.size())));
          }
        });
  }

  private static Team team(List<String> row) {
    return new Team(
        row.get(0), row.get(1), "", "", List.of(row.get(3)), row.get(2), false, false, false);
  }

  private static ContestProblem coloured(ContestProblem plain, String colour) {
    return new ContestProblem(
        plain.id(), plain.label(), plain.name(), plain.version(), colour, plain.withdrawn());
  }
}
