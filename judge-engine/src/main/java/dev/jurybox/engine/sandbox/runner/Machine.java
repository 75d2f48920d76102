package dev.jurybox.engine.sandbox.runner;

import java.util.List;

/**
 * What a runner says of where it runs.
 *
 * @param bootId the same for hosts that share a kernel, and so their cores
 * @param cores one CPU's number for each physical core
 */
public record Machine(String bootId, List<Integer> cores) {}
