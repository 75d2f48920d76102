/**
 * What a monitor reads: {@code /metrics} and {@code /health}. Uses {@code web} and {@code access}.
 */
@NullMarked
package dev.jurybox.server.metrics;

import org.jspecify.annotations.NullMarked;
