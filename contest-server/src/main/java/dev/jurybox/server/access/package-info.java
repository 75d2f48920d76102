/** Who is calling, what they may see and how fast they may act. Every route asks here. */
@NullMarked
package dev.jurybox.server.access;

import org.jspecify.annotations.NullMarked;
