package dev.jurybox.engine.host.selftest;

import java.time.Duration;

/**
 * How long the fixed workload took on a slot, at the best of three tries. A slow core shows in both
 * figures, and a core that others are using in {@code wall} alone.
 */
public record Timing(Duration cpu, Duration wall) {}
