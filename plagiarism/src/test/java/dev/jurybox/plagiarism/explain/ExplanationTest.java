package dev.jurybox.plagiarism.explain;

import static dev.jurybox.plagiarism.Samples.DISGUISED;
import static dev.jurybox.plagiarism.Samples.ORIGINAL;
import static dev.jurybox.plagiarism.Samples.check;
import static dev.jurybox.plagiarism.Samples.cpp;
import static dev.jurybox.plagiarism.Samples.unrelated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.jurybox.plagiarism.review.Findings;
import dev.jurybox.plagiarism.source.SourceFile;
import dev.jurybox.plagiarism.source.Submission;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExplanationTest {
  @Test
  void regionsPointAtMatchingTextInBothSources() throws Exception {
    Explanation explanation = explain(ORIGINAL, "// 最短路径 😀\r\n" + DISGUISED.replace("\n", "\r\n"));

    assertThat(explanation.regions())
        .anySatisfy(region -> {
          assertThat(region.a().in(explanation.a().text())).contains("cameFrom[next] = town;");
          assertThat(region.b().in(explanation.b().text())).contains("par[u] = v;");
        });
    assertThat(explanation.reasons())
        .hasAtLeastOneElementOfType(Reason.Renamed.class)
        .hasAtLeastOneElementOfType(Reason.Rewritten.class)
        .contains(new Reason.Reordered())
        .doesNotContain(new Reason.Identical());
    assertThat(explanation.b().unused().stream().map(span -> span.in(explanation.b().text())))
        .anyMatch(text -> text.startsWith("int gcd2"))
        .anyMatch(text -> text.startsWith("spare.push_back"));
  }

  @Test
  void sharedOdditiesAreQuoted() throws Exception {
    Explanation explanation =
        explain(ORIGINAL, ORIGINAL.replace("town", "city").replace("leftover", "x"));

    assertThat(explanation.traces())
        .extracting(Trace::kind, Trace::text)
        .contains(
            tuple(Trace.Kind.MISSPELLING, "lenght"),
            tuple(Trace.Kind.COMMENT, "// stale entry, we were here before"),
            tuple(Trace.Kind.DEAD_CODE, "int leftover = 17 * 3;"),
            tuple(Trace.Kind.NAME, "cameFrom"))
        .doesNotContain(tuple(Trace.Kind.NAME, "count"));
    assertThat(explanation.reasons())
        .contains(new Reason.Identical(), new Reason.MatchingCode(1, 100, 100));
  }

  @Test
  void aCommentThatEveryoneHasIsNoTrace() throws Exception {
    String header = "// Spring term, second exercise\n";
    var all =
        new ArrayList<>(List.of(cpp("ann", header + ORIGINAL), cpp("bob", header + DISGUISED)));
    IntStream.range(0, 9).forEach(seed -> all.add(cpp("other" + seed, header + unrelated(seed))));

    Findings findings = check(all);

    assertThat(findings.explain(findings.pairs().getFirst()).traces()).isEmpty();
  }

  @Test
  void aRingDoesNotHideItsOwnSlipInASmallSet() throws Exception {
    Findings findings =
        check(
            cpp("ann", ORIGINAL),
            cpp("bob", ORIGINAL),
            cpp("cyd", ORIGINAL),
            cpp("dan", unrelated(1)));

    assertThat(findings.explain(findings.pairs().getFirst()).traces())
        .extracting(Trace::text, Trace::others)
        .contains(tuple("lenght", 1));
  }

  @Test
  void anImportedNameIsNotUnusual() throws Exception {
    var file =
        new SourceFile("a.py", "from collections import deque\nzebu = deque([1])\nprint(zebu)\n");

    Findings findings =
        check(Submission.of("1", "p", "ann", file), Submission.of("2", "p", "bob", file));

    assertThat(findings.explain(findings.pairs().getFirst()).traces())
        .extracting(Trace::text)
        .containsExactly("zebu");
  }

  @Test
  void onlySlipsCountAsMisspellings() {
    assertThat(Misspellings.in("maxLenght, recieve the anwser and seperate it"))
        .containsExactly("lenght", "recieve", "anwser", "seperate");
    assertThat(Misspellings.in("the form was sorted from later trials; counters lose nothing"))
        .isEmpty();
  }

  private static Explanation explain(String a, String b) throws InterruptedException {
    Findings findings = check(cpp("ann", a), cpp("bob", b));
    return findings.explain(findings.pairs().getFirst());
  }
}
