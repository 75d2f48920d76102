/** Marking an exam: from two folders on the welcome screen to the grid of marks. */
@NullMarked
package dev.jurybox.app.ui.exam;

import org.jspecify.annotations.NullMarked;
