/**
 * Gets a contest ready: its languages, what it takes from an earlier one, and what it still lacks.
 * Uses the contest as a whole.
 */
@NullMarked
package dev.jurybox.contest.setup;

import org.jspecify.annotations.NullMarked;
