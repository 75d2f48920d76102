/** The window. Only this package and those below it use JavaFX. */
@NullMarked
package dev.jurybox.app.ui;

import org.jspecify.annotations.NullMarked;
