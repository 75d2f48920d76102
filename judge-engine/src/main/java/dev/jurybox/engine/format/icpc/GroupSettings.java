package dev.jurybox.engine.format.icpc;

import dev.jurybox.engine.format.reading.Reading;
import dev.jurybox.engine.format.reading.Setting;
import dev.jurybox.engine.format.tree.Entry;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The settings file of a test or a group, with those of the groups around it. */
record GroupSettings(Setting own, @Nullable GroupSettings outer) {
  private static final String KEYS =
      "on_reject grading grader_flags accept_score reject_score range input_validator_flags"
          + " output_validator_flags max_score score_aggregation scoring require_pass args"
          + " input_validator_args output_validator_args full_feedback static_validation_score"
          + " static_validator_args input_visualizer_args output_visualizer_args hint description";

  static Optional<Entry> fileIn(Entry folder) {
    return folder.find("test_group.yaml", "testdata.yaml");
  }

  static GroupSettings read(Optional<Entry> file, @Nullable GroupSettings outer, IcpcPackage icpc) {
    Setting own =
        file.map(found -> Setting.yaml(found, icpc.constants.fillIn(Reading.text(found))))
            .orElse(Setting.ABSENT);
    own.warnOfOtherKeys(KEYS, icpc.reading);
    Setting staticScore = own.get("static_validation_score");
    if (staticScore.present()) {
      throw staticScore.error(
          "Jurybox runs no static validator; remove the key to judge by tests alone");
    }
    return new GroupSettings(own, outer);
  }

  /** The value from the nearest file that sets it under any of these names. */
  Setting inherited(String... names) {
    return Arrays.stream(names)
        .map(own::get)
        .filter(Setting::present)
        .findFirst()
        .orElseGet(() -> outer == null ? Setting.ABSENT : outer.inherited(names));
  }
}
