/** FPS, the XML export of HUSTOJ and its relatives. Tests stream through it into the store. */
@NullMarked
package dev.jurybox.engine.format.fps;

import org.jspecify.annotations.NullMarked;
