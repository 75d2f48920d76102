package dev.jurybox.plagiarism.explain;

import java.util.List;

/**
 * Why two submissions were paired.
 *
 * @param regions in the order of the first submission
 * @param traces most telling first
 */
public record Explanation(
    Side a, Side b, List<Region> regions, List<Reason> reasons, List<Trace> traces) {}
