package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.tournament.Organiser;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tournament",
    description = "Round robins among the teams' latest bots. \"serve\" or the console plays them.")
final class TournamentCommand {
  private final Workstation workstation;
  private final Terminal terminal;

  TournamentCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Command(name = "start", description = "Queues a tournament, and prints its id.")
  void start(
      @Mixin ContestFolder folder,
      @Option(names = "--problem", paramLabel = "P", required = true, description = "The game.")
          String problem,
      @Option(
              names = "--legs",
              paramLabel = "N",
              defaultValue = "1",
              description = "How often every two bots meet in both seatings. Default: 1.")
          int legs,
      @Option(names = "--seed", paramLabel = "N", description = "Default: a random one.")
          Optional<Long> seed,
      @Mixin JsonOption json) {
    run(
        folder,
        json,
        (organiser, report) -> {
          String id = organiser.start(problem, legs, seed.orElseGet(Organiser::randomSeed));
          if (!json.given()) {
            terminal.print(id);
          }
          report.state(id);
        });
  }

  @Command(name = "list", description = "Lists a contest's tournaments, newest first.")
  void list(@Mixin ContestFolder folder, @Mixin JsonOption json) {
    run(folder, json, (_, report) -> report.list());
  }

  @Command(name = "show", description = "Prints its ratings and cross table, or its games.")
  void show(
      @Mixin Started one,
      @Option(names = "--games", description = "Print the games in place of the table.")
          boolean games) {
    run(
        one.folder,
        one.json,
        (_, report) -> {
          report.headline(one.id);
          if (games) {
            report.games(one.id);
          } else {
            report.table(one.id);
          }
        });
  }

  @Command(name = "replay", description = "Prints one game, as \"jurybox match\" does.")
  void replay(
      @Mixin ContestFolder folder,
      @Parameters(index = "1", paramLabel = "GAME", description = "An id from \"show --games\".")
          String game,
      @Mixin JsonOption json) {
    run(folder, json, (_, report) -> report.replay(game));
  }

  @Command(name = "stop", description = "Drops the games that have not ended.")
  void stop(@Mixin Started one) {
    change(one, organiser -> organiser.stop(one.id));
  }

  @Command(name = "rejudge", description = "Plays games again, with the same bots and seeds.")
  void rejudge(
      @Mixin Started one,
      @Option(
              names = "--only",
              paramLabel = "WHICH",
              defaultValue = "all",
              description =
                  "outdated: played under an earlier version. undecided: at JE, or stopped.")
          Organiser.Scope scope,
      @Option(
              names = "--game",
              paramLabel = "ID",
              split = ",",
              description = "These games, and no others.")
          @Nullable Set<String> games) {
    change(
        one,
        organiser -> {
          var _ =
              games == null ? organiser.rejudge(one.id, scope) : organiser.rejudge(one.id, games);
        });
  }

  @Command(name = "undo", description = "Brings back the results that its latest rejudge replaced.")
  void undo(@Mixin Started one) {
    change(one, organiser -> organiser.undoRejudge(one.id));
  }

  private void change(Started one, Consumer<Organiser> change) {
    run(
        one.folder,
        one.json,
        (organiser, report) -> {
          change.accept(organiser);
          report.state(one.id);
        });
  }

  private void run(
      ContestFolder folder, JsonOption json, BiConsumer<Organiser, TournamentReport> step) {
    try (Contest contest = folder.open(workstation)) {
      step.accept(
          contest.organiser(), new TournamentReport(contest.tournaments(), terminal, json.given()));
    }
  }
}
