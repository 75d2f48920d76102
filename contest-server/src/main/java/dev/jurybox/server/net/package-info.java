/** Where the server listens, how the hall finds it, and its certificate. */
@NullMarked
package dev.jurybox.server.net;

import org.jspecify.annotations.NullMarked;
