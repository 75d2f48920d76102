package dev.jurybox.contest.api;

import dev.jurybox.contest.submission.Admission;
import dev.jurybox.contest.audit.Audit;
import java.time.Clock;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.contest.queue.JobQueue;
import dev.jurybox.contest.store.Store;
/** The parts of a contest that serve other sites. */
public record JudgeApi(ApiTokens tokens, ApiJobs jobs, Outbox outbox, CallbackHosts callbackHosts) {
  public static JudgeApi of(Store store, FileStore files, Clock clock, JobQueue queue, Admission admission, Audit audit) {
    var outbox = new Outbox(store, clock);
    return new JudgeApi(
        new ApiTokens(store, outbox, audit),
        new ApiJobs(store, files, queue, admission, outbox),
        outbox,
        new CallbackHosts(store, audit));
  }
}
