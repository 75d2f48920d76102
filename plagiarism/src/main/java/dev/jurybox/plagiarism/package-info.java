/**
 * Finds copied code. {@link dev.jurybox.plagiarism.SimilarityCheck} is the way in; it may use every
 * package below, and none of them knows a contest or runs a submission.
 */
@NullMarked
package dev.jurybox.plagiarism;

import org.jspecify.annotations.NullMarked;
