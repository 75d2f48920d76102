package dev.jurybox.contest.fleet;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.alert.AlertKind;
import dev.jurybox.contest.host.HostReport;
import dev.jurybox.contest.host.HostState;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.host.Host;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the contest how one host is: in its report, and by alerts. */
final class Reporter implements Progress {
  /** Those that hold only while a process judges. */
  static final List<AlertKind> PASSING =
      List.of(
          AlertKind.HOST_SILENT,
          AlertKind.HOST_UNFIT,
          AlertKind.OTHER_TOOLCHAIN,
          AlertKind.HOST_LOW_MEMORY,
          AlertKind.HOST_LOW_DISK);

  private static final int PROGRESS_STEPS = 50;

  private final Contest contest;
  private final String address;
  private HostReport last = HostReport.of(HostState.OPENING, "");

  Reporter(Contest contest, String address) {
    this.contest = contest;
    this.address = address;
  }

  /** A host in trouble stays so while it is tried again, unless that has become long work. */
  @Override
  public synchronized void report(String step, long done, long total) {
    if (!last.state().isTrouble() || total > 0) {
      double progress =
          total > 0
              ? Math.floor((double) PROGRESS_STEPS * (double) done / (double) total)
                  / PROGRESS_STEPS
              : -1;
      write(new HostReport(HostState.OPENING, step, progress, 0), Map.of());
    }
  }

  void open(HostState state, Host host, Set<Shortage> shortages) {
    String detail = "%s, with %s".formatted(host.description(), host.toolchain().description());
    write(
        new HostReport(state, detail, -1, host.slots().size()),
        shortages.stream().collect(Collectors.toMap(Shortage::alert, _ -> "")));
  }

  void closed(HostState state, String detail) {
    write(
        HostReport.of(state, detail),
        switch (state) {
          case SILENT ->
              Map.of(
                  AlertKind.HOST_SILENT,
                  detail.replace(address + ": ", "").lines().findFirst().orElse(""));
          case UNFIT -> Map.of(AlertKind.HOST_UNFIT, detail);
          case OTHER_TOOLCHAIN -> Map.of(AlertKind.OTHER_TOOLCHAIN, "");
          default -> Map.of();
        });
  }

  void removed() {
    Stream.concat(
            PASSING.stream(), Stream.of(AlertKind.SOLUTION_FAILS, AlertKind.SOLUTION_NEAR_LIMIT))
        .forEach(kind -> contest.alerts().clear(kind, address));
  }

  private synchronized void write(HostReport report, Map<AlertKind, String> alerts) {
    for (AlertKind kind : PASSING) {
      if (alerts.containsKey(kind)) {
        contest.alerts().raise(kind, address, alerts.get(kind));
      } else {
        contest.alerts().clear(kind, address);
      }
    }
    // The row, and not the last report, since the host may have been removed and added again.
    if (contest.hosts().find(address).filter(entry -> !entry.report().equals(report)).isPresent()) {
      contest.hosts().report(address, report);
    }
    last = report;
  }
}
