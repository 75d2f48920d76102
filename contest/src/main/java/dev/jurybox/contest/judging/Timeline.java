package dev.jurybox.contest.judging;

import dev.jurybox.contest.dispatch.Attempt;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.contest.submission.StatusLog;
import dev.jurybox.contest.submission.StatusStep;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.judge.JudgeListener;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/**
 * Follows one judgement's stages. Only the first step of compiling and of running is written as it
 * happens; the rest go in with the result, so that a test costs no write.
 */
final class Timeline implements JudgeListener {
  private final Attempt attempt;
  private final StatusLog log;
  private final Clock clock;
  private final List<StatusStep> unwritten = new ArrayList<>();
  private boolean running;

  Timeline(Attempt attempt, StatusLog log, Clock clock) {
    this.attempt = attempt;
    this.log = log;
    this.clock = clock;
  }

  void begin() {
    Slot slot = attempt.slot();
    add(Status.COMPILING, 0, "on %s, slot %d".formatted(slot.host().name(), slot.number()));
    attempt.note(this::write);
    unwritten.clear();
  }

  @Override
  public void entered(JudgeListener.Stage stage, int test, int total) {
    attempt.entered(stage, test, total);
    if (stage != JudgeListener.Stage.COMPILING) {
      add(stage == JudgeListener.Stage.RUNNING ? Status.RUNNING : Status.CHECKING, test, "");
      if (!running) {
        running = true;
        attempt.note(this::write);
        unwritten.clear();
      }
    }
  }

  void write() {
    log.append(attempt.job().task().item(), unwritten);
  }

  private void add(Status status, int test, String note) {
    unwritten.add(new StatusStep(clock.instant(), status, test, note));
  }
}
