/** Exports of the Hydro online judge, and bare test data folders with its config.yaml. */
@NullMarked
package dev.jurybox.engine.format.hydro;

import org.jspecify.annotations.NullMarked;
