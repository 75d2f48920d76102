/** Runs commands on files under limits. Knows nothing of verdicts, languages or Docker. */
@NullMarked
package dev.jurybox.engine.sandbox;

import org.jspecify.annotations.NullMarked;
