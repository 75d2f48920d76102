/**
 * A folder or a zip as one read-only tree, with the clutter of operating systems hidden and links
 * resolved. Nothing outside it can be reached through it. Knows no package format.
 */
@NullMarked
package dev.jurybox.engine.format.tree;

import org.jspecify.annotations.NullMarked;
