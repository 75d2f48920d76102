package dev.jurybox.contest.queue;

/** The right to do a job and hand in its result, until the job is leased again or cancelled. */
public record Lease(Job job, int number) {}
