package dev.jurybox.app.ui.live;

import dev.jurybox.contest.submission.Status;
import org.jspecify.annotations.Nullable;

/**
 * One line of the queue.
 *
 * @param submissionId null for the jury's own work, such as measuring a time limit
 * @param progress from 0 to 1; negative where there is none to show
 * @param note the test under way, or why it waits
 */
record Entry(
    @Nullable String submissionId,
    String who,
    String problem,
    Status status,
    double progress,
    String note,
    String slot,
    String age) {}
