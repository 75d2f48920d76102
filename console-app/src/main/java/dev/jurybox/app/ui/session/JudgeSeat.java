package dev.jurybox.app.ui.session;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.fleet.Fleet;
import dev.jurybox.contest.judging.Judging;
import dev.jurybox.contest.vigil.Vigil;
import dev.jurybox.engine.HostException;
import dev.jurybox.engine.compile.Testlib;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This process's place as the contest's judge. Any thread may use it. */
final class JudgeSeat implements AutoCloseable {
  private final Contest contest;
  private final Desk desk;
  private volatile @Nullable Fleet fleet;
  private @Nullable Vigil vigil;

  JudgeSeat(Contest contest, Desk desk) {
    this.contest = contest;
    this.desk = desk;
  }

  /** Empty until the seat has been taken. */
  Optional<Fleet> fleet() {
    return Optional.ofNullable(fleet);
  }

  /** False while another process has it. {@code changed} then hears of each change to the queue. */
  synchronized boolean take(Runnable changed) {
    if (fleet == null) {
      Workstation workstation = desk.workstation();
      Judging judging;
      try {
        judging = Judging.start(contest, workstation.cache(), Testlib.in(workstation.settings()));
      } catch (HostException _) {
        return false;
      }
      judging.dispatcher().onChange(changed);
      fleet = Fleet.start(contest, judging, workstation.hostOpener(), desk.hosts());
      vigil = new Vigil(contest, workstation.environment());
    }
    return true;
  }

  @Override
  public synchronized void close() {
    // The vigil ends last, so that its final backup has every verdict.
    try (Vigil _ = vigil) {
      fleet().ifPresent(Fleet::close);
    }
  }
}
