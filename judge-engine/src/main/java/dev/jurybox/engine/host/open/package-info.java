/** Turns what the user asked for into open hosts. The one package that knows every kind of host. */
@NullMarked
package dev.jurybox.engine.host.open;

import org.jspecify.annotations.NullMarked;
