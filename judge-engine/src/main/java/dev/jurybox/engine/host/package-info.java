/** Hosts and their slots, whatever launches their sandboxes. Uses the sandbox packages. */
@NullMarked
package dev.jurybox.engine.host;

import org.jspecify.annotations.NullMarked;
