/**
 * What each audience may know of a contest, as CLICS objects: at one moment for an export, and as a
 * log that clients follow. Stores nothing.
 */
@NullMarked
package dev.jurybox.contest.publication;

import org.jspecify.annotations.NullMarked;
