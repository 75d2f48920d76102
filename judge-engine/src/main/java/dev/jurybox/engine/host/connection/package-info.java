/**
 * Reaches a Docker Engine through a socket, a named pipe, TLS or SSH, and keeps the keys for that.
 * It carries bytes, and knows nothing of Docker's API.
 */
@NullMarked
package dev.jurybox.engine.host.connection;

import org.jspecify.annotations.NullMarked;
