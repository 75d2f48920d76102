package dev.jurybox.contest.judging;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.dispatch.Attempt;
import dev.jurybox.contest.dispatch.Work;
import dev.jurybox.contest.problem.ProblemVersion;
import dev.jurybox.contest.queue.Job;
import dev.jurybox.engine.Progress;
import dev.jurybox.engine.judge.Judge;
import dev.jurybox.engine.judge.JudgeListener;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.sandbox.Ending;
import dev.jurybox.engine.verify.Preparer;
import dev.jurybox.engine.verify.SlotPool;

/** Gives a problem version the time limit or the tests that it lacks, and keeps them. */
final class PreparationWork implements Work {
  private final Contest contest;
  private final Judge judge;

  PreparationWork(Contest contest, Judge judge) {
    this.contest = contest;
    this.judge = judge;
  }

  @Override
  public Ending run(Attempt attempt) {
    // A newer version cancels this job, so the result counts only while this one is current.
    ProblemVersion version =
        contest.problemVersions().current(attempt.job().task().item()).orElseThrow();
    Progress progress =
        (_, done, total) ->
            attempt.entered(
                JudgeListener.Stage.RUNNING, (int) Math.min(done + 1, total), (int) total);
    Problem prepared =
        new Preparer(judge, contest.languages().get())
            .prepare(SlotPool.of(attempt.slot()), version.given(), progress)
            .problem();
    return new Ending.Done(() -> contest.problemVersions().keepPrepared(version, prepared));
  }

  @Override
  public void givenUp(Attempt attempt, String reason) {
    Job job = attempt.job();
    contest.queue().holdUntil(job.id(), job.task().item(), reason);
  }
}
