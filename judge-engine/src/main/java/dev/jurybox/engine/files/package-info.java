/** Files named by their content, so that problems and submissions can be plain values. */
@NullMarked
package dev.jurybox.engine.files;

import org.jspecify.annotations.NullMarked;
