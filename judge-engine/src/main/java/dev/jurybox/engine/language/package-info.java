/** Languages as data, and source files as text. Knows no sandbox and no problem. */
@NullMarked
package dev.jurybox.engine.language;

import org.jspecify.annotations.NullMarked;
