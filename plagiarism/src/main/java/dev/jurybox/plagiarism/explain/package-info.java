/** Shows why two submissions match: regions, reasons and shared oddities. May use {@code score}. */
@NullMarked
package dev.jurybox.plagiarism.explain;

import org.jspecify.annotations.NullMarked;
