/** The ICPC package format: legacy, 2025-09 and the drafts between, with DOMjudge's additions. */
@NullMarked
package dev.jurybox.engine.format.icpc;

import org.jspecify.annotations.NullMarked;
