/** Launches the runner with bubblewrap, among this machine's own compilers. Linux only. */
@NullMarked
package dev.jurybox.engine.host.local;

import org.jspecify.annotations.NullMarked;
