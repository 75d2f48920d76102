package dev.jurybox.contest.judging;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.dispatch.Attempt;
import dev.jurybox.contest.dispatch.Work;
import dev.jurybox.contest.judgement.Origin;
import dev.jurybox.contest.problem.ProblemVersion;
import dev.jurybox.contest.queue.Job;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.host.Slot;
import dev.jurybox.engine.judge.Judge;
import dev.jurybox.engine.judge.JudgeOptions;
import dev.jurybox.engine.judge.Judgement;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.language.Languages;
import dev.jurybox.engine.language.Submission;
import dev.jurybox.engine.sandbox.Ending;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Judges a submission against its problem's current version. */
final class JudgementWork implements Work {
  private final Contest contest;
  private final Judge judge;

  JudgementWork(Contest contest, Judge judge) {
    this.contest = contest;
    this.judge = judge;
  }

  @Override
  public Ending run(Attempt attempt) {
    String id = attempt.job().task().item();
    SubmissionRow row = contest.submissions().find(id).orElseThrow();
    ProblemVersion version = contest.problemVersions().current(row.problemId()).orElseThrow();
    if (!Judge.canJudge(version.problem())) {
      return new Ending.Postponed("its problem has a new version");
    }
    Language language =
        contest.languages().get().with(Languages.outputFiles()).named(row.languageId());
    var submission =
        new Submission(
            language,
            contest.submissions().files(id),
            contest.submissions().entryPoint(id).orElse(null));
    var timeline = new Timeline(attempt, contest.statusLog(), contest.clock());
    timeline.begin();
    Slot slot = attempt.slot();
    Judgement result =
        judge.judge(
            slot, version.problem(), submission, JudgeOptions.DEFAULT.withSecondChance(), timeline);
    var origin = new Origin(slot.host().name(), slot.number(), version.number(), language);
    Runnable record =
        () -> {
          timeline.write();
          conclude(attempt, origin, result);
        };
    return result.verdict() == Verdict.JE
        ? new Ending.Failed(result.message(), record)
        : new Ending.Done(record);
  }

  @Override
  public void requeued(Job job, String why) {
    contest.statusLog().enter(job.task().item(), Status.QUEUED, why);
  }

  @Override
  public void givenUp(Attempt attempt, String reason) {
    conclude(attempt, null, new Judgement(Verdict.JE, null, "", reason, null, List.of(), ""));
  }

  private void conclude(Attempt attempt, @Nullable Origin origin, Judgement result) {
    String id = attempt.job().task().item();
    contest.statusLog().conclude(contest.judgements().add(id, attempt.startedAt(), origin, result));
  }
}
