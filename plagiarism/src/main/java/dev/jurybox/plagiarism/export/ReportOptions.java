package dev.jurybox.plagiarism.export;

import dev.jurybox.plagiarism.review.Decision;
import dev.jurybox.plagiarism.score.Pair;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;

/**
 * What goes into a report.
 *
 * @param title such as the contest's name
 * @param pairs the pairs to show side by side, in this order
 * @param hideNames whether numbers stand in for authors, and their names are blotted out of the
 *     code
 * @param zone the time zone that submission times are given in
 */
public record ReportOptions(
    String title,
    double threshold,
    List<Pair> pairs,
    Map<Pair.Key, Decision> decisions,
    boolean hideNames,
    ZoneId zone) {}
