/** The console's palettes and fonts, laid over AtlantaFX. Uses no other module of Jurybox. */
@NullMarked
package dev.jurybox.themes;

import org.jspecify.annotations.NullMarked;
