/** Reads a game: a judger, and a {@code game.yaml} that says how it is played. */
@NullMarked
package dev.jurybox.engine.format.game;

import org.jspecify.annotations.NullMarked;
