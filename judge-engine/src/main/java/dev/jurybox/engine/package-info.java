/** The few types that every part of the engine shares. Uses no other package of Jurybox. */
@NullMarked
package dev.jurybox.engine;

import org.jspecify.annotations.NullMarked;
