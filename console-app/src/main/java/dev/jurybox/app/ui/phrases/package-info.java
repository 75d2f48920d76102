/** Translates what the other modules report in English. Uses no other package. */
@NullMarked
package dev.jurybox.app.ui.phrases;

import org.jspecify.annotations.NullMarked;
