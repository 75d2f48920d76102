package dev.jurybox.contest.api;

import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.queue.JobQueue;
import dev.jurybox.contest.store.Store;
import dev.jurybox.contest.submission.Admission;
import dev.jurybox.engine.files.FileStore;
import java.time.Clock;

/** The parts of a contest that serve other sites. */
public record JudgeApi(ApiTokens tokens, ApiJobs jobs, Outbox outbox, CallbackHosts callbackHosts) {
  public static JudgeApi of(
      Store store, FileStore files, Clock clock, JobQueue queue, Admission admission, Audit audit) {
    var outbox = new Outbox(store, clock);
    return new JudgeApi(
        new ApiTokens(store, outbox, audit),
        new ApiJobs(store, files, queue, admission, outbox),
        outbox,
        new CallbackHosts(store, audit));
  }
}
