package dev.jurybox.contest.similarity;

import dev.jurybox.plagiarism.folder.Layout;
import dev.jurybox.plagiarism.review.Findings;
import dev.jurybox.plagiarism.review.Names;
import java.util.Optional;

/**
 * What one comparison found.
 *
 * @param layout how a folder was read; a contest has none
 */
public record Compared(String title, Findings findings, Names names, Optional<Layout> layout) {}
