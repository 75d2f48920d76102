/** Launches the runner in containers of a Docker Engine. The only package that uses docker-java. */
@NullMarked
package dev.jurybox.engine.host.docker;

import org.jspecify.annotations.NullMarked;
