/** A contest's name and times. Uses the store. */
@NullMarked
package dev.jurybox.contest.settings;

import org.jspecify.annotations.NullMarked;
