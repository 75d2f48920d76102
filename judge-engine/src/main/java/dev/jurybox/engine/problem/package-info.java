/**
 * The one model that every package format is read into: immutable values whose files are blobs.
 * Contests keep it as JSON for ever, so a component or type tag is never renamed, and a new
 * component must have a meaning when it is absent. Uses only {@code engine} and {@code files}.
 */
@NullMarked
package dev.jurybox.engine.problem;

import org.jspecify.annotations.NullMarked;
