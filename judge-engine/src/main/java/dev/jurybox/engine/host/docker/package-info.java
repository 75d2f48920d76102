/** Speaks Docker's API: launches the runner in containers, and builds and moves their images. */
@NullMarked
package dev.jurybox.engine.host.docker;

import org.jspecify.annotations.NullMarked;
