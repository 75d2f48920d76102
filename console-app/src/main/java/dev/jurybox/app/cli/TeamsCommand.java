package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.team.Registration;
import dev.jurybox.contest.team.Team;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "teams", description = "Lists a contest's teams.")
final class TeamsCommand implements Callable<Integer> {
  private static final List<String> HEADINGS =
      List.of("ID", "NAME", "ORGANISATION", "CATEGORIES", "SEAT", "LOGIN", "NOTES");

  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();

  @Option(names = "--json", description = "Print one line of JSON for each.")
  private boolean json;

  TeamsCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try (Contest contest = folder.open(workstation)) {
      List<Registration> teams = contest.registry().list();
      if (json) {
        teams.forEach(each -> terminal.printJson(Line.of(each)));
      } else if (teams.isEmpty()) {
        terminal.tell("No teams; \"jurybox import\" reads them from a list.");
      } else {
        terminal.printTable(HEADINGS, teams.stream().map(TeamsCommand::cells).toList());
      }
    }
    return ExitStatus.DONE;
  }

  private static List<String> cells(Registration each) {
    Team team = each.team();
    String notes =
        Stream.of(
                team.disqualified() ? "disqualified" : "",
                team.hidden() ? "hidden" : "",
                team.unofficial() ? "unofficial" : "",
                each.lacksPassword() ? "no password" : "")
            .filter(note -> !note.isEmpty())
            .collect(Collectors.joining(", "));
    return List.of(
        team.id(),
        team.name(),
        team.organisation(),
        String.join("; ", team.categories()),
        team.seat(),
        each.username(),
        notes);
  }

  record Line(
      String id,
      String name,
      String label,
      String organisation,
      List<String> categories,
      String seat,
      boolean hidden,
      boolean unofficial,
      boolean disqualified,
      @Nullable String login,
      boolean hasPassword) {

    static Line of(Registration each) {
      Team team = each.team();
      return new Line(
          team.id(),
          team.name(),
          team.label(),
          team.organisation(),
          team.categories(),
          team.seat(),
          team.hidden(),
          team.unofficial(),
          team.disqualified(),
          each.username().isEmpty() ? null : each.username(),
          !each.passwordHash().isEmpty());
    }
  }
}
