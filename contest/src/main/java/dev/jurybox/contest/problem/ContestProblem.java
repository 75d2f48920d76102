package dev.jurybox.contest.problem;

/**
 * A problem as the contest lists it.
 *
 * @param label its letter on the scoreboard
 * @param version the number of its current version; 0 for a problem that came without tests
 */
public record ContestProblem(String id, String label, String name, int version) {}
