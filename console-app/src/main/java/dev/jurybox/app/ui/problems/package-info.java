/** The Problems screen: adding packages, and each problem's limits, checker and tests. */
@NullMarked
package dev.jurybox.app.ui.problems;

import org.jspecify.annotations.NullMarked;
