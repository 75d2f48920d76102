/** Shows source code, test data and differences between outputs. Uses only the kit. */
@NullMarked
package dev.jurybox.app.ui.code;

import org.jspecify.annotations.NullMarked;
