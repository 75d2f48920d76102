package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.rejudge.Choice;
import dev.jurybox.contest.rejudge.Rejudging;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rejudge",
    description = "Judges submissions again. Nothing changes until the results are applied.")
final class RejudgeCommand {
  private RejudgeCommand() {}

  static CommandLine withSubcommands(Workstation workstation, Terminal terminal) {
    return new CommandLine(new RejudgeCommand())
        .addSubcommand(new RejudgeStartCommand(workstation, terminal))
        .addSubcommand(new Listing(workstation, terminal))
        .addSubcommand(new Show(workstation, terminal))
        .addSubcommand(new Apply(workstation, terminal))
        .addSubcommand(new Undo(workstation, terminal))
        .addSubcommand(new Cancel(workstation, terminal))
        .addSubcommand(new Pause(workstation, terminal))
        .addSubcommand(new Resume(workstation, terminal));
  }

  /** What all of them share. */
  private abstract static class Step implements Callable<Integer> {
    private final Workstation workstation;
    private final Terminal terminal;

    @Mixin private ContestFolder folder = new ContestFolder();

    @Option(names = "--json", description = "Print lines of JSON.")
    private boolean json;

    Step(Workstation workstation, Terminal terminal) {
      this.workstation = workstation;
      this.terminal = terminal;
    }

    abstract void run(Rejudging rejudging, RejudgeReport report);

    @Override
    public Integer call() {
      try (Contest contest = folder.open(workstation)) {
        run(contest.rejudging(), new RejudgeReport(contest, terminal, json));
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

  @Command(name = "list", description = "Lists a contest's rejudges, newest first.")
  private static final class Listing extends Step {
    Listing(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Rejudging rejudging, RejudgeReport report) {
      report.list(rejudging.rejudges().list());
    }
  }

  @Command(name = "show", description = "Shows its progress, and what applying it would change.")
  private static final class Show extends OnOne {
    @Mixin private ChoiceOptions options = new ChoiceOptions();

    Show(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Rejudging rejudging, RejudgeReport report) {
      report.preview(rejudging.rejudges().preview(id), options.choice());
    }
  }

  @Command(name = "apply", description = "Makes its results count, all at once.")
  private static final class Apply extends OnOne {
    @Mixin private ChoiceOptions options = new ChoiceOptions();

    Apply(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Rejudging rejudging, RejudgeReport report) {
      report.applied(id, rejudging.decisions().apply(id, options.choice()));
    }
  }

  @Command(name = "undo", description = "Brings back the verdicts that applying it replaced.")
  private static final class Undo extends OnOne {
    @Mixin private ReasonOption why = new ReasonOption();

    Undo(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Rejudging rejudging, RejudgeReport report) {
      report.undone(id, rejudging.decisions().undo(id, why.reason()));
    }
  }

  @Command(name = "cancel", description = "Drops one that has not been applied.")
  private static final class Cancel extends OnOne {
    @Mixin private ReasonOption why = new ReasonOption();

    Cancel(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Rejudging rejudging, RejudgeReport report) {
      rejudging.control().cancel(id, why.reason());
      report.state(id);
    }
  }

  @Command(name = "pause", description = "Takes its runs out of the queue, and keeps those made.")
  private static final class Pause extends OnOne {
    Pause(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Rejudging rejudging, RejudgeReport report) {
      rejudging.control().pause(id);
      report.state(id);
    }
  }

  @Command(name = "resume", description = "Goes on after a pause, and retries runs that gave JE.")
  private static final class Resume extends OnOne {
    Resume(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(Rejudging rejudging, RejudgeReport report) {
      rejudging.control().resume(id);
      report.state(id);
    }
  }
}
