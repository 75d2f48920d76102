/** Training: pupils' progress, and picking problems from earlier contests. */
@NullMarked
package dev.jurybox.app.ui.training;

import org.jspecify.annotations.NullMarked;
