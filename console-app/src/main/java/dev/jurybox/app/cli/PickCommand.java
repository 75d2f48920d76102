package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.problem.Saved;
import dev.jurybox.contest.training.Offer;
import dev.jurybox.contest.training.ProblemBank;
import dev.jurybox.engine.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pick",
    description = "Adds problems from earlier contests, by tag, difficulty or id.")
final class PickCommand implements Callable<Integer> {
  private final Workstation workstation;
  private final Terminal terminal;

  @Mixin private ContestFolder folder = new ContestFolder();

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "EARLIER",
      description = "The contests to pick from.")
  private List<Path> earlier = new ArrayList<>();

  @Option(
      names = "--tag",
      paramLabel = "TAG",
      description = "Only problems with one of these tags. Repeatable.")
  private Set<String> tags = new HashSet<>();

  @Option(
      names = "--difficulty",
      paramLabel = "N",
      split = ",",
      description = "Only these difficulties, from 1 to 5.")
  private Set<Integer> difficulties = new HashSet<>();

  @Option(names = "--problem", paramLabel = "P", description = "Only this problem. Repeatable.")
  private Set<String> ids = new HashSet<>();

  @Option(names = "--list", description = "Show what would be added, and add nothing.")
  private boolean list;

  PickCommand(Workstation workstation, Terminal terminal) {
    this.workstation = workstation;
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try (Contest contest = folder.open(workstation)) {
      var bank = new ProblemBank(contest);
      List<Offer> offers =
          earlier.stream()
              .flatMap(each -> bank.offers(each).stream())
              .filter(offer ->
                  offer.fits(tags, difficulties) && (ids.isEmpty() || ids.contains(offer.id())))
              .toList();
      if (offers.isEmpty()) {
        throw new BadInputException(
            "no problem fits; see what there is with --list and no other option");
      }
      if (list) {
        terminal.printTable(
            List.of("Contest", "Problem", "Name", "Difficulty", "Tags"),
            offers.stream()
                .map(offer ->
                    List.of(
                        offer.contest(),
                        offer.id(),
                        offer.name(),
                        offer.difficulty() == 0 ? "-" : String.valueOf(offer.difficulty()),
                        String.join(", ", offer.tags())))
                .toList());
        return ExitStatus.DONE;
      }
      for (Offer offer : offers) {
        Saved saved = bank.pick(offer, terminal.progress());
        terminal.print(
            "%s problem %s, from %s"
                .formatted(
                    saved.effect() == Saved.Effect.ADDED ? "Added" : "Already had",
                    saved.problem().id(),
                    offer.contest()));
      }
      return ExitStatus.DONE;
    }
  }
}
