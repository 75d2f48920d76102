package dev.jurybox.contest.fleet;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.judging.Judging;

/** What all hosts of a fleet share. */
record Crew(Contest contest, Judging judging, Induction induction, Stopwatch stopwatch) {}
