package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.api.ApiToken;
import dev.jurybox.contest.api.ApiTokens;
import dev.jurybox.contest.api.JudgeApi;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "token",
    description =
        "Makes and revokes the tokens of the judge API, and lists hosts for its callbacks.")
final class TokenCommand {
  private TokenCommand() {}

  static CommandLine withSubcommands(Workstation workstation, Terminal terminal) {
    return new CommandLine(new TokenCommand())
        .addSubcommand(new Add(workstation, terminal))
        .addSubcommand(new Listing(workstation, terminal))
        .addSubcommand(new Revoke(workstation, terminal))
        .addSubcommand(new Hosts(workstation, terminal));
  }

  private abstract static class OnContest implements Callable<Integer> {
    private final Workstation workstation;
    private final Terminal terminal;

    @Mixin private ContestFolder folder = new ContestFolder();

    OnContest(Workstation workstation, Terminal terminal) {
      this.workstation = workstation;
      this.terminal = terminal;
    }

    abstract void run(JudgeApi api, Terminal terminal, Clock clock);

    @Override
    public Integer call() {
      try (Contest contest = folder.open(workstation)) {
        run(contest.judgeApi(), terminal, workstation.clock());
      }
      return ExitStatus.DONE;
    }
  }

  @Command(name = "add", description = "Makes a token for one site and prints it, this once.")
  private static final class Add extends OnContest {
    @Parameters(index = "1", paramLabel = "NAME", description = "Whom it is for.")
    private String name = "";

    @Option(
        names = "--json",
        description = "Print it and the callbacks' secrets as a line of JSON.")
    private boolean json;

    Add(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(JudgeApi api, Terminal terminal, Clock clock) {
      ApiTokens.Issued made = api.tokens().make(name);
      if (json) {
        terminal.printJson(
            new Made(
                made.token().name(), made.bearer(), made.callbackToken(), made.signingSecret()));
      } else {
        terminal.print(made.bearer());
        terminal.tell("Callbacks will bear the token " + made.callbackToken());
        terminal.tell("and be signed with the secret " + made.signingSecret());
        terminal.tell("Copy all three now; they are not shown again.");
      }
    }
  }

  @Command(name = "list", description = "Lists the tokens by name.")
  private static final class Listing extends OnContest {
    @Option(names = "--json", description = "Print one line of JSON for each.")
    private boolean json;

    Listing(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(JudgeApi api, Terminal terminal, Clock clock) {
      List<ApiToken> tokens = api.tokens().list();
      if (json) {
        tokens.forEach(it ->
            terminal.printJson(
                new Line(it.name(), it.madeAt().toString(), it.revoked(), it.jobs())));
      } else {
        terminal.printTable(
            List.of("NAME", "MADE", "JOBS", "STATE"),
            tokens.stream()
                .map(it ->
                    List.of(
                        it.name(),
                        Times.local(it.madeAt(), clock),
                        String.valueOf(it.jobs()),
                        it.revoked() ? "revoked" : "in use"))
                .toList());
      }
    }
  }

  @Command(
      name = "revoke",
      description = "Ends a token at once, with its unfinished jobs and callbacks.")
  private static final class Revoke extends OnContest {
    @Parameters(index = "1", paramLabel = "NAME", description = "As \"token list\" shows it.")
    private String name = "";

    Revoke(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(JudgeApi api, Terminal terminal, Clock clock) {
      api.tokens().revoke(name);
      terminal.tell("Revoked " + name + ".");
    }
  }

  @Command(
      name = "hosts",
      description = "Shows or changes the hosts that get callbacks although they are not public.")
  private static final class Hosts extends OnContest {
    @Option(names = "--allow", paramLabel = "HOST[:PORT]", description = "Add it.")
    private List<String> allow = new ArrayList<>();

    @Option(names = "--remove", paramLabel = "HOST[:PORT]", description = "Take it off the list.")
    private List<String> remove = new ArrayList<>();

    Hosts(Workstation workstation, Terminal terminal) {
      super(workstation, terminal);
    }

    @Override
    void run(JudgeApi api, Terminal terminal, Clock clock) {
      remove.forEach(api.callbackHosts()::disallow);
      allow.forEach(api.callbackHosts()::allow);
      api.callbackHosts().list().forEach(terminal::print);
    }
  }

  record Made(String name, String token, String callbackToken, String signingSecret) {}

  record Line(String name, String made, boolean revoked, int jobs) {}
}
