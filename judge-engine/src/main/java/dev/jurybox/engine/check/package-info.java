/** Asks a checker about an output, in each way that checkers are called. Runs no submission. */
@NullMarked
package dev.jurybox.engine.check;

import org.jspecify.annotations.NullMarked;
