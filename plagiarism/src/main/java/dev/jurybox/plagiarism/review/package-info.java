/** The result of a check, as a reviewer sees it. May use {@code score} and {@code explain}. */
@NullMarked
package dev.jurybox.plagiarism.review;

import org.jspecify.annotations.NullMarked;
