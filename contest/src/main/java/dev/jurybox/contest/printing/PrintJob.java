package dev.jurybox.contest.printing;

import java.time.Instant;
/** @param printed whether the printer has taken it */
public record PrintJob(long id, String teamId, String name, int pages, Instant sentAt, boolean printed) {}
