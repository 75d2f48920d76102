package dev.jurybox.engine.judge;

import dev.jurybox.engine.Size;
import java.time.Duration;

/**
 * What is kept of a submission's run on one test.
 *
 * @param exitStatus 0 when a signal ended the run
 * @param signal 0 when the program exited by itself
 * @param outputStart the first few KiB of the output, as text
 * @param outputSha256 of the whole output, by which equal wrong answers are found; empty when the
 *     output was not read, as after a crash or in an interactive problem
 */
public record RunRecord(
    Duration cpu,
    Duration wall,
    Size memory,
    int exitStatus,
    int signal,
    String outputStart,
    String errorStart,
    Size outputSize,
    String outputSha256) {}
