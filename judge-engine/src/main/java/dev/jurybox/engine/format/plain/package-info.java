/** A folder of inputs and answers with no settings, as a teacher keeps them. */
@NullMarked
package dev.jurybox.engine.format.plain;

import org.jspecify.annotations.NullMarked;
