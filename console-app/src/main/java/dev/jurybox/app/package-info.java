/** Starts the program and wires its parts together. Loads no JavaFX. */
@NullMarked
package dev.jurybox.app;

import org.jspecify.annotations.NullMarked;
