/**
 * Reads problem packages of any format into the problem model. Nothing in a package is ever run
 * here. Uses {@code problem} and {@code compare}.
 */
@NullMarked
package dev.jurybox.engine.format;

import org.jspecify.annotations.NullMarked;
