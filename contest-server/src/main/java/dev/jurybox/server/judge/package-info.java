/**
 * The judge API under {@code /v1}, in the shapes of Botzone Neo, and the callbacks that it sends.
 * Uses {@code web} and {@code access}.
 */
@NullMarked
package dev.jurybox.server.judge;

import org.jspecify.annotations.NullMarked;
