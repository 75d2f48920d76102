/**
 * The window's frame: which contest is open, the sidebar, the status bar and the list of screens.
 */
@NullMarked
package dev.jurybox.app.ui.shell;

import org.jspecify.annotations.NullMarked;
