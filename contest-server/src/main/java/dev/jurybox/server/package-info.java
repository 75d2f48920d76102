/** Serves a contest to its hall. This package starts the server and lists what it serves. */
@NullMarked
package dev.jurybox.server;

import org.jspecify.annotations.NullMarked;
