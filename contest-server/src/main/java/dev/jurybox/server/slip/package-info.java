/** Password slips as a page to print and cut up. */
@NullMarked
package dev.jurybox.server.slip;

import org.jspecify.annotations.NullMarked;
