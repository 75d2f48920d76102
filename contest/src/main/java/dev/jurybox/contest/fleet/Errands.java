package dev.jurybox.contest.fleet;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.alert.AlertKind;
import dev.jurybox.contest.dispatch.Dispatcher;
import dev.jurybox.contest.dispatch.JudgeLock;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.host.Errand;
import dev.jurybox.contest.host.ErrandBoard;
import dev.jurybox.contest.host.HostReport;
import dev.jurybox.contest.host.HostState;
import dev.jurybox.contest.host.ToolchainRecord;
import dev.jurybox.engine.HostException;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.host.selftest.SelfTestReport;
import dev.jurybox.engine.judge.Judge;
import java.time.Duration;
import java.util.concurrent.CancellationException;

/** Does errands on hosts: in this process, or through the one that judges the contest. */
public final class Errands {
  private static final Duration POLL = Duration.ofMillis(100);

  private final Contest contest;
  private final Induction induction;
  private final Judge judge;

  public Errands(Contest contest, Induction induction, Judge judge) {
    this.contest = contest;
    this.induction = induction;
    this.judge = judge;
  }

  /**
   * Leaves the errand to the judging process where there is one, so that it disturbs no run.
   * Interrupt to cancel.
   */
  public Errand.Outcome run(String address, Errand errand, Progress progress)
      throws InterruptedException {
    boolean kept = JudgeLock.isTaken(contest.folder()) && contest.hosts().find(address).isPresent();
    return kept ? ask(contest, address, errand) : runApart(address, errand, progress);
  }

  /** For a host that has just been added: whether it gets work. Interrupt to cancel. */
  public Errand.Outcome awaitAdmission(String address, Progress progress)
      throws InterruptedException {
    while (JudgeLock.isTaken(contest.folder())) {
      HostReport report = contest.hosts().named(address).report();
      if (report.state() == HostState.WORKING) {
        return admitted(address, report.slots());
      }
      if (report.state().isTrouble()) {
        return new Errand.Outcome(
            false,
            report.state() == HostState.LOW
                ? address + " is short of memory or disk."
                : report.detail());
      }
      if (!report.detail().isEmpty()) {
        progress.report(report.detail(), Math.round(report.progress() * 100), 100);
      }
      Thread.sleep(POLL);
    }
    return outcomeOf(() -> {
      try (Host host = induction.admit(contest.hosts().named(address), progress)) {
        return admitted(address, host.slots().size());
      }
    });
  }

  private static Errand.Outcome admitted(String address, int slots) {
    return new Errand.Outcome(
        true,
        "%s passed its self-test, and has %d slot%s."
            .formatted(address, slots, slots == 1 ? "" : "s"));
  }

  /** Waits for the judging process to do it. Interrupt to cancel. */
  public static Errand.Outcome ask(Contest contest, String address, Errand errand)
      throws InterruptedException {
    ErrandBoard board = contest.errands();
    board.post(address, errand);
    try {
      while (board.pending(address).isPresent() && JudgeLock.isTaken(contest.folder())) {
        Thread.sleep(POLL);
      }
      return board
          .outcome(address)
          .orElseThrow(() ->
              new HostException(
                  address
                      + ": the host was removed, or judging stopped, before this was done; try again"));
    } finally {
      board.withdraw(address);
    }
  }

  /** On a host that has no jobs of this process. */
  Errand.Outcome runApart(String address, Errand errand, Progress progress) {
    return outcomeOf(() -> {
      if (errand == Errand.ADOPT) {
        return adopt(address, progress);
      }
      try (Host host =
          errand == Errand.WIPE
              ? induction.visitAsItIs(address, progress)
              : induction.visit(address, progress)) {
        if (errand == Errand.VERIFY && !induction.test(host, progress).limitsHold()) {
          return test(host, progress);
        }
        return run(host, address, errand, (_, work) -> work.get(), progress);
      } finally {
        contest.alerts().clear(AlertKind.LANGUAGE_FAILS, address);
      }
    });
  }

  Errand.Outcome runOn(Host host, String address, Errand errand, Dispatcher dispatcher) {
    return outcomeOf(() -> run(host, address, errand, dispatcher::whenIdle, Progress.IGNORED));
  }

  private Errand.Outcome run(
      Host host, String address, Errand errand, SolutionCheck.Turn turn, Progress progress)
      throws InterruptedException {
    return switch (errand) {
      case TEST -> test(host, progress);
      case VERIFY -> new SolutionCheck(contest, judge).run(host, address, turn, progress);
      case WIPE -> wipe(host, address);
      case ADOPT -> adopt(address, progress);
    };
  }

  private Errand.Outcome test(Host host, Progress progress) {
    SelfTestReport report = induction.test(host, progress);
    return new Errand.Outcome(report.passed(), host.name() + ": " + report.summary());
  }

  private Errand.Outcome wipe(Host host, String address) {
    host.wipeTestData();
    contest.audit().record(Subject.HOST, address, "Wiped the test data on " + address, "");
    return new Errand.Outcome(true, address + ": its test data and compiled programs are gone.");
  }

  private Errand.Outcome adopt(String address, Progress progress) {
    ToolchainRecord record = induction.adopt(address, progress);
    return new Errand.Outcome(
        true,
        "The contest is now judged with the compilers of %s (%s). Verdicts given so far stand until they are rejudged."
            .formatted(record.host(), record.toolchain().description()));
  }

  private static Errand.Outcome outcomeOf(Doing errand) {
    try {
      return errand.run();
    } catch (InterruptedException | CancellationException e) {
      Thread.currentThread().interrupt();
      return new Errand.Outcome(false, "It was cancelled.");
    } catch (RuntimeException e) {
      return new Errand.Outcome(false, Keeper.reasonOf(e));
    }
  }

  private interface Doing {
    Errand.Outcome run() throws InterruptedException;
  }
}
