package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.settings.Medals;
import dev.jurybox.contest.settings.Rules;
import dev.jurybox.engine.Verdict;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "rules", description = "Shows how a contest is ranked, or changes it.")
final class RulesCommand implements Callable<Integer> {
  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();
  @Mixin private RulesOptions options = new RulesOptions();

  RulesCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try (Contest contest = folder.open(workstation)) {
      contest
          .settings()
          .update(settings -> {
            Rules rules = options.applyTo(settings.rules());
            if (!rules.equals(settings.rules())) {
              contest
                  .audit()
                  .record(Subject.SETTINGS, settings.id(), "Set the rules to " + text(rules), "");
            }
            return settings.with(rules);
          });
      terminal.print(text(contest.settings().get().rules()));
    }
    return ExitStatus.DONE;
  }

  private static String text(Rules rules) {
    Medals medals = rules.medals();
    return "scoring %s; penalty %d minutes, but none for %s; medals %s"
        .formatted(
            rules.scoring().name().toLowerCase(Locale.ROOT).replace('_', '-'),
            rules.penalty().toMinutes(),
            Stream.concat(rules.free().stream(), Stream.of(Verdict.JE))
                .map(Verdict::name)
                .collect(Collectors.joining(" or ")),
            Stream.of(medals.gold(), medals.silver(), medals.bronze())
                .map(number -> number + (medals.percent() ? "%" : ""))
                .collect(Collectors.joining(",")));
  }
}
