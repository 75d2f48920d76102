package dev.jurybox.plagiarism.source;

import java.util.List;

/** Submissions that were read together, and the files that were left out of them. */
public record SourceSet(List<Submission> submissions, List<LeftOut> leftOut) {
  public SourceSet {
    submissions = List.copyOf(submissions);
    leftOut = List.copyOf(leftOut);
  }

  public static SourceSet union(List<SourceSet> sets) {
    return new SourceSet(
        sets.stream().flatMap(set -> set.submissions.stream()).toList(),
        sets.stream().flatMap(set -> set.leftOut.stream()).toList());
  }

  public List<String> authors() {
    return submissions.stream().map(Submission::author).distinct().sorted().toList();
  }

  public List<String> problems() {
    return submissions.stream().map(Submission::problem).distinct().sorted().toList();
  }
}
