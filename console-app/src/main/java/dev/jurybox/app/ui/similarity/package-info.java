/** The review of similar code, in a contest or for a folder alone. Uses the kit and the session. */
@NullMarked
package dev.jurybox.app.ui.similarity;

import org.jspecify.annotations.NullMarked;
