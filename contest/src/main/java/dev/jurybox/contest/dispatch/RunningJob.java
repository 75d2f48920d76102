package dev.jurybox.contest.dispatch;

import dev.jurybox.contest.queue.Job;
import dev.jurybox.engine.judge.JudgeListener.Stage;
import java.time.Instant;

/**
 * A job on a slot.
 *
 * @param step the test under way, from 1; 0 before the first
 * @param steps how many there are; 0 while that is unknown
 */
public record RunningJob(
    Job job, String host, int slot, Instant startedAt, Stage stage, int step, int steps) {}
