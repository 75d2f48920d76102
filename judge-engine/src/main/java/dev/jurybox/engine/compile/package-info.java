/** Turns sources into programs, in a sandbox, and keeps them. Knows no tests and no verdicts. */
@NullMarked
package dev.jurybox.engine.compile;

import org.jspecify.annotations.NullMarked;
