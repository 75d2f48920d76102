/**
 * Takes in a contest that was run elsewhere, from its CLICS event feed or contest package. Uses the
 * whole contest.
 */
@NullMarked
package dev.jurybox.contest.feed;

import org.jspecify.annotations.NullMarked;
