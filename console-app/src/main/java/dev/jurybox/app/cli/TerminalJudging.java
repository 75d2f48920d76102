package dev.jurybox.app.cli;

import dev.jurybox.app.Workstation;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subscription;
import dev.jurybox.contest.judging.Judging;
import dev.jurybox.contest.queue.Backlog;
import dev.jurybox.contest.queue.Job;
import dev.jurybox.contest.rejudge.Rejudge;
import dev.jurybox.engine.compile.Testlib;
import dev.jurybox.engine.host.open.Hosts;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Judges a contest with no window, printing verdicts and trouble as they come. */
final class TerminalJudging implements AutoCloseable {
  private final Contest contest;
  private final Terminal terminal;
  private final VerdictLines verdicts;
  private final Judging judging;
  private final Set<Job> reported = new HashSet<>();
  private final Set<String> readyRejudges = new HashSet<>();

  /** Becomes the contest's judge, so make it before the hosts, which can take minutes to open. */
  TerminalJudging(Contest contest, Workstation workstation, Terminal terminal, boolean json) {
    this.contest = contest;
    this.terminal = terminal;
    verdicts = new VerdictLines(contest, terminal, json);
    judging = Judging.start(contest, workstation.cache(), Testlib.in(workstation.settings()));
  }

  /**
   * Goes on until {@code mayEnd} holds and the queue is idle, or the thread is interrupted.
   *
   * @return the exit status
   */
  int run(Hosts hosts, BooleanSupplier mayEnd) throws InterruptedException {
    var changes = new Semaphore(0);
    try (judging;
        Subscription _ = contest.events().follow(_ -> changes.release())) {
      hosts.all().forEach(judging::add);
      while (!(mayEnd.getAsBoolean() && contest.queue().isIdle())) {
        report(judging.dispatcher().snapshot().backlog());
        var _ = changes.tryAcquire(1, TimeUnit.SECONDS);
        changes.drainPermits();
      }
    } catch (InterruptedException stopped) {
      verdicts.printNew();
      terminal.tell("Stopped. " + verdicts.summary() + " Any others stay in the queue.");
      throw stopped;
    }
    Backlog left = contest.queue().backlog();
    report(left);
    terminal.tell(verdicts.summary());
    List<String> held =
        left.next().stream().flatMap(job -> Stream.ofNullable(job.heldBecause())).toList();
    if (held.isEmpty()) {
      return ExitStatus.DONE;
    }
    terminal.tell("jurybox: %s still waiting, for the reason above".formatted(left.waiting()));
    return ExitStatus.CANNOT_JUDGE;
  }

  @Override
  public void close() {
    judging.close();
  }

  private void report(Backlog backlog) {
    verdicts.printNew();
    for (Job job : backlog.stuck()) {
      if (reported.add(job)) {
        terminal.tell(trouble(job));
      }
    }
    for (Rejudge rejudge : contest.rejudging().rejudges().open()) {
      if (rejudge.state() == Rejudge.State.READY && readyRejudges.add(rejudge.id())) {
        terminal.tell(RejudgeReport.headline(rejudge));
      }
    }
  }

  private static String trouble(Job job) {
    String item = job.task().item();
    return switch (job.task().kind()) {
      case JUDGEMENT, REJUDGEMENT ->
          """
          Warning: submission %s is at JE: %s
            Import a mended problem to judge it again, or run "jurybox serve" with --retry.\
          """
              .formatted(item, job.lastFailure().strip());
      case VERIFICATION ->
          "Warning: problem %s could not be verified: %s"
              .formatted(job.task().problemId(), job.lastFailure());
      case PREPARATION ->
          "Warning: problem %s cannot be judged until it is imported again: %s"
              .formatted(item, job.lastFailure());
    };
  }
}
