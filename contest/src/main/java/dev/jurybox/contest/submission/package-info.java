/** Submissions, their status and the judgement that counts. Uses the other subjects. */
@NullMarked
package dev.jurybox.contest.submission;

import org.jspecify.annotations.NullMarked;
