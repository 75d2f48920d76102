package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.rejudge.Choice;
import dev.jurybox.contest.rejudge.Rejudging;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "rejudge",
    description = "Judges submissions again. Nothing changes until the results are applied.")
final class RejudgeCommand {
  private final Workstation workstation;
  private final Terminal terminal;

  private RejudgeCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  static CommandLine withSubcommands(Workstation workstation, Terminal terminal) {
    return new CommandLine(new RejudgeCommand(workstation, terminal))
        .addSubcommand(new RejudgeStartCommand(workstation, terminal));
  }

  @Command(name = "list", description = "Lists a contest's rejudges, newest first.")
  void list(@Mixin ContestFolder folder, @Mixin JsonOption json) {
    run(folder, json, (rejudging, report) -> report.list(rejudging.rejudges().list()));
  }

  @Command(name = "show", description = "Shows its progress, and what applying it would change.")
  void show(@Mixin Started one, @Mixin ChoiceOptions options) {
    run(
        one.folder,
        one.json,
        (rejudging, report) ->
            report.preview(rejudging.rejudges().preview(one.id), options.choice()));
  }

  @Command(name = "apply", description = "Makes its results count, all at once.")
  void apply(@Mixin Started one, @Mixin ChoiceOptions options) {
    run(
        one.folder,
        one.json,
        (rejudging, report) ->
            report.applied(one.id, rejudging.decisions().apply(one.id, options.choice())));
  }

  @Command(name = "undo", description = "Brings back the verdicts that applying it replaced.")
  void undo(@Mixin Started one, @Mixin ReasonOption why) {
    run(
        one.folder,
        one.json,
        (rejudging, report) ->
            report.undone(one.id, rejudging.decisions().undo(one.id, why.reason())));
  }

  @Command(name = "cancel", description = "Drops one that has not been applied.")
  void cancel(@Mixin Started one, @Mixin ReasonOption why) {
    change(one, rejudging -> rejudging.control().cancel(one.id, why.reason()));
  }

  @Command(name = "pause", description = "Takes its runs out of the queue, and keeps those made.")
  void pause(@Mixin Started one) {
    change(one, rejudging -> rejudging.control().pause(one.id));
  }

  @Command(name = "resume", description = "Goes on after a pause, and retries runs that gave JE.")
  void resume(@Mixin Started one) {
    change(one, rejudging -> rejudging.control().resume(one.id));
  }

  private void change(Started one, Consumer<Rejudging> change) {
    run(
        one.folder,
        one.json,
        (rejudging, report) -> {
          change.accept(rejudging);
          report.state(one.id);
        });
  }

  private void run(
      ContestFolder folder, JsonOption json, BiConsumer<Rejudging, RejudgeReport> step) {
    try (Contest contest = folder.open(workstation)) {
      step.accept(contest.rejudging(), new RejudgeReport(contest, terminal, json.given()));
    }
  }

  static final class ChoiceOptions {
    @Option(names = "--keep-accepted", description = "Take no AC away.")
    private boolean keepAccepted;

    @Option(
        names = "--submission",
        paramLabel = "ID",
        split = ",",
        description = "Change only these. An override is replaced only if it is named here.")
    private Set<String> only = new HashSet<>();

    Choice choice() {
      return new Choice(keepAccepted, only.isEmpty() ? null : only);
    }
  }
}
