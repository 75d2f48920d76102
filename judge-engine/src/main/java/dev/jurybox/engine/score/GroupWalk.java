package dev.jurybox.engine.score;

import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.problem.Grading;
import dev.jurybox.engine.problem.TestCase;
import dev.jurybox.engine.problem.TestGroup;
import dev.jurybox.engine.problem.TestNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Goes through a problem's groups once, asking for only the tests that can change the result. */
public final class GroupWalk {
  /** Does what takes a sandbox. */
  public interface Examiner {
    Grade run(TestCase test, TestGroup parent);

    Grade ask(Grading.Grader grader, List<Grade> children);
  }

  private final Examiner examiner;
  private final boolean allTests;
  private final Map<String, Grade> groups = new LinkedHashMap<>();

  /** By group: the first test in it, at any depth, that was not accepted. */
  private final Map<String, Grade> firstFailures = new HashMap<>();

  /** With {@code allTests} the other tests run too, and still change nothing. */
  public GroupWalk(Examiner examiner, boolean allTests) {
    this.examiner = examiner;
    this.allTests = allTests;
  }

  /** A {@code JE} that counts ends the walk, and is its result whatever the rules say. */
  public Grade grade(TestGroup group) {
    Optional<Grade> unmet =
        group.requires().stream().map(firstFailures::get).filter(Objects::nonNull).findFirst();
    Grade grade = unmet.map(failure -> skip(group, failure)).orElseGet(() -> fold(group));
    groups.put(group.name(), grade);
    return grade;
  }

  /** The groups that were reached, by name, each after those within it. */
  public Map<String, Grade> groups() {
    return groups;
  }

  private Grade fold(TestGroup group) {
    List<Grade> counted = new ArrayList<>();
    boolean stopped = false;
    for (TestNode child : group.children()) {
      if (stopped) {
        leaveOut(child, group, counted.getLast());
        continue;
      }
      Grade grade = visit(child, group);
      if (grade.verdict() == Verdict.JE) {
        return grade;
      }
      if (!isIgnoredSample(child, group)) {
        counted.add(grade);
        stopped = group.stopsAtRejection() && !grade.accepted() && !partlyRight(child, grade);
      }
    }
    return switch (group.grading()) {
      case Grading.Rule rule -> RuleFold.fold(rule, counted);
      case Grading.Grader grader -> examiner.ask(grader, counted);
    };
  }

  private Grade visit(TestNode node, TestGroup parent) {
    Grade grade =
        switch (node) {
          case TestCase test -> examiner.run(test, parent);
          case TestGroup group -> grade(group);
        };
    Grade failure = node instanceof TestGroup ? firstFailures.get(node.name()) : grade;
    if (failure != null && !failure.accepted()) {
      firstFailures.putIfAbsent(parent.name(), failure);
    }
    return grade;
  }

  private Grade skip(TestGroup group, Grade cause) {
    firstFailures.put(group.name(), cause);
    group.children().forEach(child -> leaveOut(child, group, cause));
    return cause.withScore(BigDecimal.ZERO);
  }

  private void leaveOut(TestNode node, TestGroup parent, Grade cause) {
    if (node instanceof TestGroup group) {
      var _ = skip(group, cause);
    } else if (allTests && node instanceof TestCase test) {
      var _ = examiner.run(test, parent);
    }
  }

  private static boolean isIgnoredSample(TestNode child, TestGroup group) {
    return group.grading() instanceof Grading.Rule rule
        && rule.ignoresSamples()
        && child instanceof TestGroup
        && child.name().equals("sample");
  }

  /** A checker gave part of the points, which a later test may still lower. */
  private static boolean partlyRight(TestNode node, Grade grade) {
    return node instanceof TestCase test && grade.score().compareTo(test.points().rejected()) > 0;
  }
}
