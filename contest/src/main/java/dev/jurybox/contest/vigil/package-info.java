/**
 * Guards a contest for the process that judges it: backs it up, and keeps the machine awake. Uses
 * the contest as a whole.
 */
@NullMarked
package dev.jurybox.contest.vigil;

import org.jspecify.annotations.NullMarked;
