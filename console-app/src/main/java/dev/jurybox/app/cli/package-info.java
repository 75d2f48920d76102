/** The command line: one class a command, over the same services as the window. No JavaFX. */
@NullMarked
package dev.jurybox.app.cli;

import org.jspecify.annotations.NullMarked;
