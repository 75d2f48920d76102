/** Turns a judger's display into shapes, which the console and the portal both draw. */
@NullMarked
package dev.jurybox.contest.replay;

import org.jspecify.annotations.NullMarked;
