/**
 * What the readers of all formats share: settings that know their file and line, the storing of
 * tests and programs, and warnings. Knows no single format.
 */
@NullMarked
package dev.jurybox.engine.format.reading;

import org.jspecify.annotations.NullMarked;
