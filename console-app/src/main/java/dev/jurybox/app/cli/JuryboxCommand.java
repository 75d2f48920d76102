package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.HostException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * {@code jurybox}: lists the commands, and turns their failures into messages and exit statuses.
 */
@Command(
    name = "jurybox",
    description = "Runs a programming contest from one laptop.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:done",
      "1:a check failed",
      "2:bad input or use",
      "3:judging was not possible"
    })
public final class JuryboxCommand {
  private record Listed(String name, Supplier<Object> command) {}

  /** They may wait for a window or the keyboard, which an interrupt does not end. */
  private static final Set<String> STOPPED_AT_ONCE = Set.of("open", "demo", "connect");

  private JuryboxCommand() {}

  /** Runs one command line and returns its exit status. */
  public static int execute(Workstation workstation, Terminal terminal, String... args) {
    // Picocli's class files are too old for the JVM's start-up cache, so it is slow to load.
    if (args.length == 1 && args[0].equals("--version")) {
      terminal.print(version());
      return ExitStatus.DONE;
    }
    CommandLine commandLine = new CommandLine(new JuryboxCommand());
    commandLine.getCommandSpec().version(version());
    String[] words = args.length == 0 ? new String[] {"open"} : args;
    needed(commands(workstation, terminal), words[0])
        .forEach(listed -> commandLine.addSubcommand(listed.name(), listed.command().get()));
    if (!STOPPED_AT_ONCE.contains(words[0])) {
      commandLine.setExecutionStrategy(
          parsed -> StopSignal.guard(() -> new CommandLine.RunLast().execute(parsed)));
    }
    return commandLine
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((misuse, _) -> explainMisuse(misuse, terminal))
        .setExecutionExceptionHandler((failure, _, _) -> explain(failure, terminal))
        .execute(words);
  }

  /** Picocli reads each command by reflection, which for all of them takes longer than most run. */
  private static List<Listed> needed(List<Listed> all, String first) {
    List<Listed> named = all.stream().filter(listed -> listed.name().equals(first)).toList();
    return named.isEmpty() || first.equals("help") ? all : named;
  }

  /** One command a line, in the order of the help page. */
  private static List<Listed> commands(Workstation workstation, Terminal terminal) {
    return List.of(
        new Listed("demo", () -> new DemoCommand(workstation, terminal)),
        new Listed("open", () -> new OpenCommand(workstation)),
        new Listed("judge", () -> new JudgeCommand(workstation, terminal)),
        new Listed("match", () -> new MatchCommand(workstation, terminal)),
        new Listed("verify", () -> new VerifyCommand(workstation, terminal)),
        new Listed("mark", () -> new MarkCommand(workstation, terminal)),
        new Listed("init", () -> new InitCommand(workstation, terminal)),
        new Listed("clock", () -> new ClockCommand(workstation, terminal)),
        new Listed("offer", () -> new OfferCommand(workstation, terminal)),
        new Listed("artifacts", () -> new ArtifactsCommand(workstation, terminal)),
        new Listed("backup", () -> new BackupCommand(workstation, terminal)),
        new Listed("takeover", () -> new TakeoverCommand(workstation, terminal)),
        new Listed("rules", () -> new RulesCommand(workstation, terminal)),
        new Listed("import", () -> new ImportCommand(workstation, terminal)),
        new Listed("pick", () -> new PickCommand(workstation, terminal)),
        new Listed("submit", () -> new SubmitCommand(workstation, terminal)),
        new Listed("serve", () -> new ServeCommand(workstation, terminal)),
        new Listed("rehearse", () -> new RehearseCommand(workstation, terminal)),
        new Listed("host", () -> HostCommand.withSubcommands(workstation, terminal)),
        new Listed("token", () -> new TokenCommand(workstation, terminal)),
        new Listed("submissions", () -> new SubmissionsCommand(workstation, terminal)),
        new Listed("teams", () -> new TeamsCommand(workstation, terminal)),
        new Listed("accounts", () -> new AccountsCommand(workstation, terminal)),
        new Listed("portal", () -> new PortalCommand(workstation, terminal)),
        new Listed("rejudge", () -> RejudgeCommand.withSubcommands(workstation, terminal)),
        new Listed("tournament", () -> new TournamentCommand(workstation, terminal)),
        new Listed("verdict", () -> new VerdictCommand(workstation, terminal)),
        new Listed("audit", () -> new AuditCommand(workstation, terminal)),
        new Listed("scoreboard", () -> new ScoreboardCommand(workstation, terminal)),
        new Listed("export", () -> new ExportCommand(workstation, terminal)),
        new Listed("similarity", () -> new SimilarityCommand(workstation, terminal)),
        new Listed("doctor", () -> new DoctorCommand(workstation, terminal)),
        new Listed("connect", () -> new ConnectCommand(workstation, terminal)),
        new Listed("image", () -> ImageCommand.withSubcommands(workstation, terminal)),
        new Listed("languages", () -> new LanguagesCommand(workstation, terminal)),
        new Listed("testlib", () -> new TestlibCommand(workstation, terminal)),
        new Listed("help", CommandLine.HelpCommand::new));
  }

  private static String version() {
    return "Jurybox "
        + Objects.requireNonNullElse(
            JuryboxCommand.class.getPackage().getImplementationVersion(), "(unpackaged)");
  }

  /** A command's whole help page would push the reason off the screen. */
  private static int explainMisuse(ParameterException misuse, Terminal terminal) {
    CommandLine command = misuse.getCommandLine();
    terminal.tell("jurybox: " + misuse.getMessage());
    if (!UnmatchedArgumentException.printSuggestions(misuse, terminal.err())) {
      terminal.tell(
          command.getSubcommands().isEmpty()
              ? "\"%s --help\" lists what it takes."
                  .formatted(command.getCommandSpec().qualifiedName())
              : command.getHelp().commandList().stripTrailing());
    }
    return ExitStatus.BAD_INPUT;
  }

  private static int explain(Exception failure, Terminal terminal) {
    switch (failure) {
      case BadInputException _, HostException _, UncheckedIOException _ ->
          terminal.tell("jurybox: " + failure.getMessage());
      case IOException _ -> terminal.tell("jurybox: " + failure);
      default -> failure.printStackTrace(terminal.err());
    }
    return failure instanceof BadInputException ? ExitStatus.BAD_INPUT : ExitStatus.CANNOT_JUDGE;
  }
}
