/** Runs the programs that come with a problem: to make it ready, and to see that it is sound. */
@NullMarked
package dev.jurybox.engine.verify;

import org.jspecify.annotations.NullMarked;
