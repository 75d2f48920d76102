package dev.jurybox.plagiarism.explain;

import dev.jurybox.plagiarism.fingerprint.Fingerprint;
import dev.jurybox.plagiarism.score.Distribution;
import dev.jurybox.plagiarism.score.Entry;
import dev.jurybox.plagiarism.score.Pair;
import dev.jurybox.plagiarism.syntax.Program;
import dev.jurybox.plagiarism.syntax.Templates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Explains the pairs of one problem. It parses a pair again, so no trees are kept between times.
 */
public final class Explainer {
  private static final int FEW_AUTHORS = 8;

  private final List<Entry> entries;
  private final Templates templates;
  private final Distribution distribution;

  /** Takes the problem's submissions, without references. */
  public Explainer(List<Entry> entries, Templates templates, Distribution distribution) {
    this.entries = entries;
    this.templates = templates;
    this.distribution = distribution;
  }

  public Explanation explain(Pair pair) {
    String textA = pair.a().text();
    String textB = pair.b().text();
    var a = new Program(textA, pair.a().language(), templates);
    var b = new Program(textB, pair.b().language(), templates);
    var alignment = new Alignment(a, b);
    var others = new HashMap<String, List<Fingerprint>>();
    for (Entry entry : entries) {
      if (entry.submission().language().family() == pair.a().language().family()) {
        others
            .computeIfAbsent(entry.submission().author(), _ -> new ArrayList<>())
            .add(entry.fingerprint());
      }
    }
    int authors = others.size();
    others.remove(pair.a().author());
    others.remove(pair.b().author());
    List<Trace> traces = Traces.between(a, b, textA, textB, others.values());

    var reasons = new ArrayList<Reason>();
    if (pair.tooShort()) {
      reasons.add(
          new Reason.TooShort(
              Math.min(Fingerprint.lengthOf(a), Fingerprint.lengthOf(b)), Entry.SHORTEST_EVIDENCE));
    }
    if (pair.evidence().identical()) {
      reasons.add(new Reason.Identical());
    }
    describe(alignment, reasons);
    traces.stream()
        .collect(Collectors.groupingBy(Trace::kind, TreeMap::new, Collectors.counting()))
        .forEach((kind, count) -> reasons.add(new Reason.SharedTraces(kind, count.intValue())));
    reasons.add(
        authors < FEW_AUTHORS
            ? new Reason.FewAuthors(authors)
            : new Reason.StandsOut(
                (int) (100 * distribution.shareBelow(pair.score())), distribution.pairs()));
    if (pair.evidence().subtrees().isEmpty()) {
      reasons.add(new Reason.TokensOnly());
    }
    return new Explanation(
        Side.of(textA, a), Side.of(textB, b), alignment.regions(), List.copyOf(reasons), traces);
  }

  private static void describe(Alignment alignment, List<Reason> reasons) {
    List<Region> regions = alignment.regions();
    if (regions.isEmpty()) {
      return;
    }
    reasons.add(
        new Reason.MatchingCode(regions.size(), alignment.percentOfA(), alignment.percentOfB()));
    alignment.renames().entrySet().stream()
        .max(Comparator.comparingInt(rename -> rename.getKey().length()))
        .ifPresent(example ->
            reasons.add(
                new Reason.Renamed(
                    alignment.renames().size(), example.getKey(), example.getValue())));
    if (IntStream.range(1, regions.size())
        .anyMatch(i -> regions.get(i).b().start() < regions.get(i - 1).b().start())) {
      reasons.add(new Reason.Reordered());
    }
    int rewritten =
        (int) regions.stream().filter(region -> region.kind() == Region.Kind.SUBTREE).count();
    if (rewritten > 0) {
      reasons.add(new Reason.Rewritten(rewritten));
    }
  }
}
