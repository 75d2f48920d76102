package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.fleet.Errands;
import dev.jurybox.contest.fleet.Induction;
import dev.jurybox.contest.host.Errand;
import dev.jurybox.contest.host.HostList;
import dev.jurybox.engine.compile.Testlib;
import dev.jurybox.engine.host.AllowedImages;
import dev.jurybox.engine.host.open.HostRequest;
import dev.jurybox.engine.judge.Judge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "host",
    description =
        "Adds, tests, drains and removes a contest's hosts, also while it is being judged.")
final class HostCommand {
  private HostCommand() {}

  static CommandLine withSubcommands(Workstation workstation, Terminal terminal) {
    Function<Errand, Object> errand = which -> new HostErrandCommand(workstation, terminal, which);
    return new CommandLine(new HostCommand())
        .addSubcommand(new HostListCommand(workstation, terminal))
        .addSubcommand(new HostAddCommand(workstation, terminal))
        .addSubcommand(
            named(
                "test", "Runs the self-test. Exits 1 if a check fails.", errand.apply(Errand.TEST)))
        .addSubcommand(
            named(
                "verify",
                "Judges the accepted jury solutions on each host. Exits 1 if one fails or nears its limit.",
                errand.apply(Errand.VERIFY)))
        .addSubcommand(
            named(
                "drain",
                "Lets a host finish its jobs, and gives it no more.",
                new Wish(workstation, terminal, HostList::drain, "gets no more jobs")))
        .addSubcommand(
            named(
                "resume",
                "Gives work again to a host that was drained or left out.",
                new Wish(
                    workstation,
                    terminal,
                    HostList::resume,
                    "gets work once it has passed its self-test")))
        .addSubcommand(
            named(
                "remove",
                "Takes a host out at once; its jobs go back to the queue.",
                new Wish(
                    workstation,
                    terminal,
                    HostList::remove,
                    "is no longer one of the contest's hosts")))
        .addSubcommand(
            named(
                "wipe",
                "Removes test data and compiled programs from the hosts.",
                errand.apply(Errand.WIPE)))
        .addSubcommand(
            named(
                "adopt",
                "Judges the contest with this host's compilers from now on.",
                errand.apply(Errand.ADOPT)))
        .addSubcommand(new Allow(workstation, terminal));
  }

  static Errands errands(Contest contest, Workstation workstation) {
    return new Errands(
        contest,
        new Induction(contest, workstation.hostOpener(), HostRequest.of()),
        new Judge(contest.files(), workstation.cache(), Testlib.in(workstation.settings())));
  }

  private static CommandLine named(String name, String description, Object command) {
    CommandLine line = new CommandLine(command).setCommandName(name);
    line.getCommandSpec().usageMessage().description(description);
    return line;
  }

  @Command
  private static final class Wish implements Callable<Integer> {
    private final Workstation workstation;
    private final Terminal terminal;
    private final BiConsumer<HostList, String> wish;
    private final String effect;

    @Mixin private ContestFolder folder = new ContestFolder();

    @Parameters(index = "1", paramLabel = "ADDRESS", description = "As \"host list\" shows it.")
    private String address = "";

    Wish(
        Workstation workstation,
        Terminal terminal,
        BiConsumer<HostList, String> wish,
        String effect) {
      this.workstation = workstation;
      this.terminal = terminal;
      this.wish = wish;
      this.effect = effect;
    }

    @Override
    public Integer call() {
      try (Contest contest = folder.open(workstation)) {
        wish.accept(contest.hosts(), address);
      }
      terminal.tell(address + " " + effect + ".");
      return ExitStatus.DONE;
    }
  }

  @Command(name = "allow", description = "Shows or replaces the list of images that may run.")
  private static final class Allow implements Callable<Integer> {
    private final Workstation workstation;
    private final Terminal terminal;

    @Mixin private ContestFolder folder = new ContestFolder();

    @Parameters(
        index = "1..*",
        paramLabel = "IMAGE",
        description = "A name, in which * stands for any text.")
    private List<String> names = new ArrayList<>();

    @Option(
        names = "--prefix",
        paramLabel = "P",
        description = "How every image's name must start.")
    private @Nullable String prefix;

    Allow(Workstation workstation, Terminal terminal) {
      this.workstation = workstation;
      this.terminal = terminal;
    }

    @Override
    public Integer call() {
      try (Contest contest = folder.open(workstation)) {
        AllowedImages before = contest.toolchain().allowedImages();
        var now =
            new AllowedImages(
                Objects.requireNonNullElse(prefix, before.prefix()),
                names.isEmpty() ? before.names() : names);
        if (!now.equals(before)) {
          contest.toolchain().allow(now);
        }
        terminal.tell("An image must start with \"%s\", and be one of:".formatted(now.prefix()));
        now.names().forEach(terminal::print);
      }
      return ExitStatus.DONE;
    }
  }
}
