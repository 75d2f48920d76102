package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.tournament.Organiser;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tournament",
    description = "Round robins among the teams' latest bots. \"serve\" or the console plays them.")
final class TournamentCommand {
  private TournamentCommand() {}

  static CommandLine withSubcommands(Workstation workstation, Terminal terminal) {
    return new CommandLine(new TournamentCommand())
        .addSubcommand(new Start(workstation, terminal))
        .addSubcommand(new Listing(workstation, terminal))
        .addSubcommand(new Show(workstation, terminal))
        .addSubcommand(new Watch(workstation, terminal))
        .addSubcommand(new Stop(workstation, terminal))
        .addSubcommand(new PlayAgain(workstation, terminal))
        .addSubcommand(new Undo(workstation, terminal));
  }

  private abstract static class Step implements Callable<Integer> {
    final Terminal terminal;
    private final Workstation workstation;
    @Mixin private ContestFolder folder = new ContestFolder();

    @Option(names = "--json", description = "Print lines of JSON.")
    private boolean json;

    Step(Workstation workstation, Terminal terminal) {
      this.workstation = workstation;
      this.terminal = terminal;
    }

    abstract void run(Organiser organiser, TournamentReport report);

    @Override
    public Integer call() {
      try (Contest contest = folder.open(workstation)) {
        run(contest.organiser(), new TournamentReport(contest.tournaments(), terminal, json));
      }
      return ExitStatus.DONE;
    }
  }

  private abstract static class OnOne extends Step {
    @Parameters(index = "1", paramLabel = "ID", description = "The id that \"start\" printed.")
    String id = "";

    OnOne(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }
  }

  @Command(name = "start", description = "Queues a tournament, and prints its id.")
  private static final class Start extends Step {
    @Option(names = "--problem", paramLabel = "P", required = true, description = "The game.")
    private String problem = "";

    @Option(
        names = "--legs",
        paramLabel = "N",
        description = "How often every two bots meet in both seatings. Default: 1.")
    private int legs = 1;

    @Option(names = "--seed", paramLabel = "N", description = "Default: a random one.")
    private long seed = Organiser.randomSeed();

    Start(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Organiser organiser, TournamentReport report) {
      String id = organiser.start(problem, legs, seed);
      terminal.print(id);
      report.headline(id);
    }
  }

  @Command(name = "list", description = "Lists a contest's tournaments, newest first.")
  private static final class Listing extends Step {
    Listing(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Organiser organiser, TournamentReport report) {
      report.list();
    }
  }

  @Command(name = "show", description = "Prints its ratings and cross table, or its games.")
  private static final class Show extends OnOne {
    @Option(names = "--games", description = "Print the games in place of the table.")
    private boolean games;

    Show(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Organiser organiser, TournamentReport report) {
      report.headline(id);
      if (games) {
        report.games(id);
      } else {
        report.table(id);
      }
    }
  }

  @Command(name = "replay", description = "Prints one game, as \"jurybox match\" does.")
  private static final class Watch extends Step {
    @Parameters(index = "1", paramLabel = "GAME", description = "An id from \"show --games\".")
    private String game = "";

    Watch(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Organiser organiser, TournamentReport report) {
      report.replay(game);
    }
  }

  @Command(name = "stop", description = "Drops the games that have not ended.")
  private static final class Stop extends OnOne {
    Stop(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Organiser organiser, TournamentReport report) {
      organiser.stop(id);
      report.headline(id);
    }
  }

  @Command(name = "rejudge", description = "Plays games again, with the same bots and seeds.")
  private static final class PlayAgain extends OnOne {
    @Option(
        names = "--only",
        paramLabel = "WHICH",
        description = "outdated: played under an earlier version. undecided: at JE, or stopped.")
    private Organiser.Scope scope = Organiser.Scope.ALL;

    @Option(
        names = "--game",
        paramLabel = "ID",
        split = ",",
        description = "These games, and no others.")
    private Set<String> games = new HashSet<>();

    PlayAgain(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Organiser organiser, TournamentReport report) {
      var _ = games.isEmpty() ? organiser.rejudge(id, scope) : organiser.rejudge(id, games);
      report.headline(id);
    }
  }

  @Command(name = "undo", description = "Brings back the results that its latest rejudge replaced.")
  private static final class Undo extends OnOne {
    Undo(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Organiser organiser, TournamentReport report) {
      organiser.undoRejudge(id);
      report.headline(id);
    }
  }
}
