/** Writes findings as CSV and as a report for a committee. May use {@code review}. */
@NullMarked
package dev.jurybox.plagiarism.export;

import org.jspecify.annotations.NullMarked;
