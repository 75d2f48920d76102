package dev.jurybox.plagiarism.explain;

import dev.jurybox.plagiarism.syntax.Node;
import dev.jurybox.plagiarism.syntax.Program;
import dev.jurybox.plagiarism.syntax.Token;
import dev.jurybox.plagiarism.syntax.TokenStream;
import dev.jurybox.plagiarism.syntax.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Lines two programs up: long token runs first, then whole statements with the same tree, then
 * short runs in what is left. Every stretch of text is used once at most.
 */
final class Alignment {
  private static final int LONG_RUN = 20;
  private static final int SHORT_RUN = 10;
  private static final int SMALLEST_SUBTREE = 5;

  /** Bounds the work on code that repeats itself. */
  private static final int PLACES_TRIED = 16;

  private record Run(int inA, int inB, int length) {}

  private final Program a;
  private final Program b;
  private final TokenStream streamA;
  private final TokenStream streamB;
  private final BitSet takenA = new BitSet();
  private final BitSet takenB = new BitSet();
  private final List<Region> regions = new ArrayList<>();
  private final Map<String, String> renames = new LinkedHashMap<>();

  Alignment(Program a, Program b) {
    this.a = a;
    this.b = b;
    streamA = a.stream(Use::isCompared);
    streamB = b.stream(Use::isCompared);
    tile(LONG_RUN);
    a.tree().ifPresent(treeA -> b.tree().ifPresent(treeB -> matchSubtrees(treeA, treeB)));
    tile(SHORT_RUN);
    regions.sort(Comparator.comparingInt(region -> region.a().start()));
  }

  List<Region> regions() {
    return List.copyOf(regions);
  }

  /** Names of the first program that stand opposite another name in matching runs. */
  Map<String, String> renames() {
    return renames;
  }

  int percentOfA() {
    return percent(a, streamA, takenA);
  }

  int percentOfB() {
    return percent(b, streamB, takenB);
  }

  private static int percent(Program program, TokenStream stream, BitSet taken) {
    long covered =
        IntStream.range(0, stream.size())
            .filter(position -> taken.get(token(program, stream, position).start()))
            .count();
    return (int) (100 * covered / Math.max(1, stream.size()));
  }

  private static Token token(Program program, TokenStream stream, int position) {
    return program.tokens().get(stream.token(position));
  }

  private void tile(int shortest) {
    var places = new HashMap<Integer, List<Integer>>();
    for (int inB = 0; inB + shortest <= streamB.size(); inB++) {
      List<Integer> same =
          places.computeIfAbsent(streamB.run(inB, shortest), _ -> new ArrayList<>());
      if (same.size() < PLACES_TRIED) {
        same.add(inB);
      }
    }
    var runs = new ArrayList<Run>();
    var reached = new HashMap<Integer, Integer>();
    for (int inA = 0; inA + shortest <= streamA.size() && runs.size() < 5000; inA++) {
      for (int inB : places.getOrDefault(streamA.run(inA, shortest), List.of())) {
        if (reached.getOrDefault(inA - inB, 0) <= inA) {
          int length = 0;
          while (inA + length < streamA.size()
              && inB + length < streamB.size()
              && streamA.symbol(inA + length) == streamB.symbol(inB + length)) {
            length++;
          }
          reached.put(inA - inB, inA + length);
          runs.add(new Run(inA, inB, length));
        }
      }
    }
    runs.sort(Comparator.comparingInt(run -> -run.length()));
    runs.forEach(run -> takeFreeParts(run, shortest));
  }

  private void takeFreeParts(Run run, int shortest) {
    int from = 0;
    for (int i = 0; i <= run.length(); i++) {
      if (i < run.length()
          && !takenA.get(token(a, streamA, run.inA() + i).start())
          && !takenB.get(token(b, streamB, run.inB() + i).start())) {
        continue;
      }
      if (i - from >= shortest
          && take(
              Region.Kind.RUN,
              Span.of(
                  a.tokens(), streamA.token(run.inA() + from), streamA.token(run.inA() + i - 1)),
              Span.of(
                  b.tokens(), streamB.token(run.inB() + from), streamB.token(run.inB() + i - 1)))) {
        for (int at = from; at < i; at++) {
          String inA = token(a, streamA, run.inA() + at).text();
          String inB = token(b, streamB, run.inB() + at).text();
          if (a.isOwnName(streamA.token(run.inA() + at)) && !inA.equals(inB)) {
            renames.putIfAbsent(inA, inB);
          }
        }
      }
      from = i + 1;
    }
  }

  private void matchSubtrees(Node treeA, Node treeB) {
    Map<Integer, List<Node>> byShape =
        statements(treeB).stream().collect(Collectors.groupingBy(Node::shape));
    for (Node node : statements(treeA)) {
      Span inA = Span.of(a.tokens(), node.first(), node.last());
      var twins = byShape.getOrDefault(node.shape(), List.of()).iterator();
      while (isFree(takenA, inA) && twins.hasNext()) {
        Node twin = twins.next();
        twins.remove();
        take(Region.Kind.SUBTREE, inA, Span.of(b.tokens(), twin.first(), twin.last()));
      }
    }
  }

  /** The statements that are large enough to mean something, largest first. */
  private static List<Node> statements(Node root) {
    var found = new ArrayList<Node>();
    var waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Node node = waiting.poll();
      for (Node child : node.children()) {
        if (child.size() >= SMALLEST_SUBTREE) {
          waiting.add(child);
          if (node.kind() == Node.Kind.BLOCK) {
            found.add(child);
          }
        }
      }
    }
    found.sort(Comparator.comparingInt((Node node) -> -node.size()).thenComparingInt(Node::first));
    return found;
  }

  private boolean take(Region.Kind kind, Span inA, Span inB) {
    if (!isFree(takenA, inA) || !isFree(takenB, inB)) {
      return false;
    }
    takenA.set(inA.start(), inA.end());
    takenB.set(inB.start(), inB.end());
    regions.add(new Region(kind, inA, inB));
    return true;
  }

  private static boolean isFree(BitSet taken, Span span) {
    int next = taken.nextSetBit(span.start());
    return next < 0 || next >= span.end();
  }
}
