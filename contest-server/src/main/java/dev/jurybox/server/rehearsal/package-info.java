/**
 * A dress rehearsal: made-up teams send the jury's solutions through the portal of a scratch copy
 * of a contest. Nothing else in the server uses it.
 */
@NullMarked
package dev.jurybox.server.rehearsal;

import org.jspecify.annotations.NullMarked;
