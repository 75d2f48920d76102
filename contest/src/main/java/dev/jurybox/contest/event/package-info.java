/** What a change tells those who follow a contest. Plain values; uses no other package. */
@NullMarked
package dev.jurybox.contest.event;

import org.jspecify.annotations.NullMarked;
