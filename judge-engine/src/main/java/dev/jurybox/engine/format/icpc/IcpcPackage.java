package dev.jurybox.engine.format.icpc;

import dev.jurybox.engine.format.reading.Programs;
import dev.jurybox.engine.format.reading.Reading;
import dev.jurybox.engine.format.reading.Setting;
import dev.jurybox.engine.format.tree.Entry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A package being read, and what its problem.yaml and domjudge-problem.ini say. */
final class IcpcPackage {
  private static final String KEYS =
      "problem_format_version type name uuid version author credits source source_url license"
          + " rights_owner embargo_until keywords limits validation validator_flags grading scoring"
          + " languages allow_file_writing constants";
  private static final List<String> TYPES =
      List.of("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer");
  private static final List<String> VALIDATIONS =
      List.of("default", "custom", "interactive", "score", "scoring", "multi-pass", "multipass");
  private static final Pattern INI_LINE =
      Pattern.compile("([\\w-]+)\\s*=\\s*(?:\"(.*)\"|'(.*)'|([^;]*))\\s*(?:;.*)?");

  final Entry root;
  final Reading reading;
  final Setting yaml;
  final Constants constants;
  final Programs programs;

  /** Whether it is 2025-09 or one of its drafts. */
  final boolean modern;

  private final Set<String> traits = new HashSet<>();
  private final Map<String, Setting> ini = new HashMap<>();

  IcpcPackage(Entry root, Reading reading) {
    this.root = root;
    this.reading = reading;
    yaml = Setting.yaml(root.find("problem.yaml"));
    yaml.warnOfOtherKeys(KEYS, reading);
    modern =
        yaml.get("problem_format_version")
            .choice(
                Map.of(
                    "legacy",
                    false,
                    "legacy-icpc",
                    false,
                    "2023-07-draft",
                    true,
                    "2023-07",
                    true,
                    "2025-09-draft",
                    true,
                    "2025-09",
                    true,
                    "draft",
                    true),
                false);
    constants = new Constants(yaml.get("constants"));
    programs = new Programs(reading, file -> constants.store(file, reading));
    readTraits(yaml.get("type"), TYPES);
    readTraits(yaml.get("validation"), VALIDATIONS);
    root.find("domjudge-problem.ini").ifPresent(this::readIni);
  }

  /**
   * Whether {@code type} or {@code validation} holds this word; drafts moved words between them.
   */
  boolean is(String trait) {
    return traits.contains(trait);
  }

  Setting ini(String key) {
    return ini.getOrDefault(key, Setting.ABSENT);
  }

  Setting grading() {
    return yaml.get("grading").or(yaml.get("scoring"));
  }

  private void readTraits(Setting setting, List<String> known) {
    List<String> words =
        setting.isMap()
            ? setting.entries().keySet().stream().filter(key -> setting.get(key).flag()).toList()
            : setting.words();
    for (String word : words) {
      String trait = word.toLowerCase(Locale.ROOT);
      if (!known.contains(trait)) {
        throw setting.part(word).wrong("known", "one of " + String.join(", ", known));
      }
      traits.add(trait.equals("multipass") ? "multi-pass" : trait);
    }
  }

  private void readIni(Entry file) {
    List<String> lines =
        Reading.text(file).replace('\u00A0', ' ').lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher pair = INI_LINE.matcher(lines.get(i));
      if (pair.matches()) {
        String key = pair.group(1).toLowerCase(Locale.ROOT);
        ini.put(key, Setting.of(file, i + 1, key, pair.replaceFirst("$2$3$4")));
      } else if (!lines.get(i).matches("|[;#\\[].*")) {
        throw Setting.of(file, i + 1, "", null)
            .error("this is not a setting; write it as key = value");
      }
    }
  }
}
