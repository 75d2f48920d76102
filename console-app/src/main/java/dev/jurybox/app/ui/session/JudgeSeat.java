package dev.jurybox.app.ui.session;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.judging.Judging;
import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.compile.Testlib;
import dev.jurybox.engine.host.open.Hosts;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * This process's place as the contest's judge, and the hosts that it opened. Any thread may use it.
 */
final class JudgeSeat implements AutoCloseable {
  private final Contest contest;
  private final Desk desk;
  private @Nullable Hosts hosts;
  private volatile @Nullable Judging judging;

  JudgeSeat(Contest contest, Desk desk) {
    this.contest = contest;
    this.desk = desk;
  }

  /** Empty until the seat has been taken. */
  Optional<Judging> judging() {
    return Optional.ofNullable(judging);
  }

  /** False while another process has it. {@code changed} then hears of each change to the queue. */
  synchronized boolean take(Runnable changed) {
    if (judging == null) {
      try {
        Workstation workstation = desk.workstation();
        Judging started =
            Judging.start(contest, workstation.cache(), Testlib.in(workstation.settings()));
        started.dispatcher().onChange(changed);
        judging = started;
      } catch (HostException _) {
        return false;
      }
    }
    return true;
  }

  synchronized void openHosts(Progress progress) {
    if (hosts == null) {
      hosts =
          desk.workstation()
              .openHosts(
                  desk.hosts()
                      .hiding(List.of(contest.folder()))
                      .withLanguages(contest.languages().get()),
                  progress);
      hosts.all().forEach(judging().orElseThrow()::add);
    }
  }

  @Override
  public synchronized void close() {
    try (var _ = hosts) {
      judging().ifPresent(Judging::close);
    }
  }
}
