/** The Problems screen: adding, correcting and verifying problems. */
@NullMarked
package dev.jurybox.app.ui.problems;

import org.jspecify.annotations.NullMarked;
