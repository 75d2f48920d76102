package dev.jurybox.contest.rejudge;

/** A submission whose verdict or score an apply or an undo has just changed. */
public record Correction(RejudgeRow row, Mark from, Mark to) {}
