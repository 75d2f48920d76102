/** Reads the problems of a LemonLime contest: its {@code .cdf} file and {@code data/}. */
@NullMarked
package dev.jurybox.engine.format.lemon;

import org.jspecify.annotations.NullMarked;
