package dev.jurybox.app.ui.submissions;

import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.Verdict;
import java.time.Duration;

/** What a submission used, where it ran at all. */
final class Figures {
  private Figures() {}

  static String cpu(SubmissionRow row) {
    Duration cpu = row.cpu();
    return cpu == null || row.verdict() == Verdict.CE ? Formats.NONE : Formats.duration(cpu);
  }

  static String memory(SubmissionRow row) {
    Size memory = row.memory();
    return memory == null || row.verdict() == Verdict.CE ? Formats.NONE : memory.toString();
  }
}
