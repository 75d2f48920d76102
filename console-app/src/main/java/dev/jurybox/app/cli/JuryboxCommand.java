package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.HostException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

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
  private JuryboxCommand() {}

  /** Runs one command line and returns its exit status. */
  public static int execute(Workstation workstation, Terminal terminal, String... args) {
    CommandLine commandLine = new CommandLine(new JuryboxCommand());
    commandLine.getCommandSpec().version("Jurybox " + version());
    commands(workstation, terminal).forEach(commandLine::addSubcommand);
    return commandLine
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler((failure, _, _) -> explain(failure, terminal))
        .execute(args.length == 0 ? new String[] {"open"} : args);
  }

  /** One command a line, in the order of the help page. */
  @SuppressWarnings("UnusedVariable")
  private static List<Object> commands(Workstation workstation, Terminal terminal) {
    return List.of(
        //
        new DemoCommand(workstation, terminal),
        new OpenCommand(workstation),
        new JudgeCommand(workstation, terminal),
        new MatchCommand(workstation, terminal),
        new VerifyCommand(workstation, terminal),
        new MarkCommand(workstation, terminal),
        new InitCommand(workstation, terminal),
        new ClockCommand(workstation, terminal),
        new OfferCommand(workstation, terminal),
        new ArtifactsCommand(workstation, terminal),
        new BackupCommand(workstation, terminal),
        new TakeoverCommand(workstation, terminal),
        new RulesCommand(workstation, terminal),
        new ImportCommand(workstation, terminal),
        new PickCommand(workstation, terminal),
        new SubmitCommand(workstation, terminal),
        new ServeCommand(workstation, terminal),
        HostCommand.withSubcommands(workstation, terminal),
        TokenCommand.withSubcommands(workstation, terminal),
        new SubmissionsCommand(workstation, terminal),
        new TeamsCommand(workstation, terminal),
        new AccountsCommand(workstation, terminal),
        new PortalCommand(workstation, terminal),
        RejudgeCommand.withSubcommands(workstation, terminal),
        TournamentCommand.withSubcommands(workstation, terminal),
        new VerdictCommand(workstation, terminal),
        new AuditCommand(workstation, terminal),
        new ScoreboardCommand(workstation, terminal),
        new ExportCommand(workstation, terminal),
        new SimilarityCommand(workstation, terminal),
        new DoctorCommand(workstation, terminal),
        new ConnectCommand(workstation, terminal),
        ImageCommand.withSubcommands(workstation, terminal),
        new LanguagesCommand(workstation, terminal),
        new TestlibCommand(workstation, terminal),
        new CommandLine.HelpCommand());
  }

  private static String version() {
    return Objects.requireNonNullElse(
        JuryboxCommand.class.getPackage().getImplementationVersion(), "(unpackaged)");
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
