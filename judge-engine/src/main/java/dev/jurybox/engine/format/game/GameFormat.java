package dev.jurybox.engine.format.game;

import dev.jurybox.engine.format.reading.Amounts;
import dev.jurybox.engine.format.reading.PackageFormat;
import dev.jurybox.engine.format.reading.Programs;
import dev.jurybox.engine.format.reading.Reading;
import dev.jurybox.engine.format.reading.Setting;
import dev.jurybox.engine.format.reading.Statements;
import dev.jurybox.engine.format.tree.Entry;
import dev.jurybox.engine.problem.GameRules;
import dev.jurybox.engine.problem.GameRules.Protocol;
import dev.jurybox.engine.problem.GameRules.Strategy;
import dev.jurybox.engine.problem.Games;
import dev.jurybox.engine.problem.Handout;
import dev.jurybox.engine.problem.JuryPrograms;
import dev.jurybox.engine.problem.LanguageRules;
import dev.jurybox.engine.problem.Limits;
import dev.jurybox.engine.problem.Problem;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a folder with a {@code game.yaml}. */
public final class GameFormat implements PackageFormat {
  private static final String KEYS =
      "name id players strategy protocol initdata rounds time_limit memory judger_time_limit"
          + " judger_memory languages";
  private static final int MOST_ROUNDS = 10_000;

  /** The protocol that a judger's own source shows it to speak. */
  public static Protocol protocolOf(Entry judger) {
    return judger.allFiles().stream()
            .filter(file -> !Programs.isHeader(file))
            .anyMatch(file -> Reading.text(file).contains("registerInteraction"))
        ? Protocol.RESIDENT
        : Protocol.HISTORY;
  }

  @Override
  public boolean recognises(Entry entry) {
    return entry.isFolder() && settingsIn(entry).isPresent();
  }

  @Override
  public void read(Entry entry, Sink problems) {
    problems.add(entry.name(), reading -> read(entry, reading));
  }

  private static Optional<Entry> settingsIn(Entry root) {
    return root.find("game.yaml", "game.yml");
  }

  private static Problem read(Entry root, Reading reading) {
    Setting yaml = Setting.yaml(settingsIn(root));
    yaml.warnOfOtherKeys(KEYS, reading);
    var programs = new Programs(reading);
    Entry judger = judgerIn(root, programs);
    return Games.problem(
            StringUtils.defaultIfBlank(yaml.get("name").text("").strip(), root.name()),
            programs.read(judger, judger.name(), Programs.headersIn(root)),
            rules(yaml, root.name(), protocolOf(judger)),
            limits(yaml))
        .withLanguages(new LanguageRules(yaml.get("languages").words(), Map.of(), Map.of()))
        .withJury(
            new JuryPrograms(programs.accepted(root.childrenOf("bots"), root), List.of(), Map.of()))
        .withHandout(
            new Handout(
                Statements.in(root, reading, text -> text),
                List.of(),
                Statements.illustrationsIn(root, reading),
                root.find("attachments")
                    .map(folder -> reading.storeForTeams(folder, _ -> true))
                    .orElse(Map.of()),
                Map.of(),
                List.of()));
  }

  private static Entry judgerIn(Entry root, Programs programs) {
    List<Entry> found =
        root.children().stream()
            .filter(child -> child.baseName().equalsIgnoreCase("judger"))
            .filter(programs::isProgram)
            .toList();
    if (found.size() != 1) {
      throw root.error(
          "has %s judgers; a game needs one, as a file such as judger.py or a folder called judger"
              .formatted(found.size()));
    }
    return found.getFirst();
  }

  private static GameRules rules(Setting yaml, String folder, Protocol shown) {
    Strategy strategy = yaml.get("strategy").choice(byName(Strategy.values()), Strategy.RESTART);
    int players =
        upTo(GameRules.MOST_PLAYERS, yaml.get("players"), strategy == Strategy.CHECKER ? 1 : 2);
    if (strategy == Strategy.CHECKER && players != 1) {
      throw yaml.get("players").error("the checker strategy is for one bot; write players: 1");
    }
    Protocol protocol = yaml.get("protocol").choice(byName(Protocol.values()), shown);
    return new GameRules(
        yaml.get("id").text(folder),
        players,
        strategy,
        protocol,
        initdata(yaml.get("initdata"), protocol),
        upTo(MOST_ROUNDS, yaml.get("rounds"), GameRules.USUAL_ROUNDS));
  }

  private static String initdata(Setting setting, Protocol protocol) {
    if (setting.isMap()) {
      throw setting.error("initdata is a text; put it in single quotes, as in '{seed}'");
    }
    return setting.text(protocol == Protocol.LOG ? "{\"seed\": {seed}}" : GameRules.SEED);
  }

  private static Limits limits(Setting yaml) {
    Limits usual = Games.USUAL_LIMITS;
    return Games.limits(
        yaml.get("time_limit").map(Amounts::seconds).orElse(Objects.requireNonNull(usual.time())),
        yaml.get("memory").map(Amounts::mebibytes).orElse(usual.memory()),
        yaml.get("judger_time_limit").map(Amounts::seconds).orElse(usual.checkerTime()),
        yaml.get("judger_memory").map(Amounts::mebibytes).orElse(usual.checkerMemory()));
  }

  private static int upTo(int most, Setting setting, int ifAbsent) {
    int count = setting.map(Amounts::count).orElse(ifAbsent);
    if (count > most) {
      throw setting.wrong("allowed", "a number up to " + most);
    }
    return count;
  }

  private static <E extends Enum<E>> Map<String, E> byName(E[] values) {
    return Stream.of(values)
        .collect(Collectors.toMap(value -> value.name().toLowerCase(Locale.ROOT), value -> value));
  }
}
