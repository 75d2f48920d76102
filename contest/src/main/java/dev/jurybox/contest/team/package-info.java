/** The teams. Uses the store. */
@NullMarked
package dev.jurybox.contest.team;

import org.jspecify.annotations.NullMarked;
