/**
 * Keeps the console's own machine from sleeping. Uses nothing else of the engine but its
 * exceptions.
 */
@NullMarked
package dev.jurybox.engine.host.power;

import org.jspecify.annotations.NullMarked;
