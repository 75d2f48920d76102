package dev.jurybox.contest.queue;

import org.jspecify.annotations.Nullable;

/** What a job is to do, and whom and what it concerns. */
public record Task(
    JobKind kind,
    String item,
    @Nullable String teamId,
    @Nullable String problemId,
    @Nullable String languageId) {}
