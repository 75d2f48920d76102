package dev.jurybox.plagiarism.fingerprint;

import dev.jurybox.plagiarism.syntax.Hash;
import dev.jurybox.plagiarism.syntax.Node;
import dev.jurybox.plagiarism.syntax.Node.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The features that come from the tree. None depends on the order of independent statements. */
final class TreeFeatures {
  /** Each use of a variable is linked with the next few, so an inserted one breaks few links. */
  private static final int LINKS = 5;

  private static final int SMALLEST_SUBTREE = 3;

  /** One use of a variable: a hash of its surroundings, and its token. */
  private record Mention(int context, int token) {}

  private final FeatureBag bag;
  private final Map<String, List<Mention>> mentions = new HashMap<>();

  private TreeFeatures(FeatureBag bag) {
    this.bag = bag;
  }

  static void collect(Node root, FeatureBag bag) {
    var features = new TreeFeatures(bag);
    features.block(root, 0);
    features.mentions.values().forEach(features::flow);
  }

  private void block(Node block, int around) {
    for (Node statement : block.children()) {
      int header = header(statement);
      if (statement.kind() != Kind.FUNCTION) {
        bag.add(
            Channel.SUBTREES,
            Hash.of(header, pattern(statement, new ArrayList<>(), 0)),
            statement.first());
        bag.add(Channel.SUBTREES, Hash.of(around, header), statement.first());
      }
      visit(statement, statement.head(), header);
    }
  }

  private void visit(Node node, int path, int header) {
    if (node.size() >= SMALLEST_SUBTREE) {
      bag.add(Channel.SUBTREES, node.shape(), node.first());
    }
    int place = 0;
    for (Node child : node.children()) {
      int step = Hash.of(node.head(), ++place);
      if (child.kind() == Kind.BLOCK) {
        block(child, node.kind() == Kind.FUNCTION ? 0 : header);
      } else if (child.kind() == Kind.VARIABLE) {
        int context = node.kind() == Kind.FUNCTION ? 1 : Hash.of(header, step);
        mentions
            .computeIfAbsent(child.label(), _ -> new ArrayList<>())
            .add(new Mention(context, child.first()));
      } else {

        bag.add(Channel.SUBTREES, Hash.of(Hash.of(path, step), child.head()), child.first());
        visit(child, step, header);
      }
    }
  }

  /** A hash of a statement without the blocks in it. */
  private static int header(Node statement) {
    int hash = statement.head();
    for (Node child : statement.children()) {
      if (child.kind() != Kind.BLOCK) {
        hash = Hash.of(hash, child.shape());
      }
    }
    return hash;
  }

  /** A hash of where a statement's variables repeat. */
  private static int pattern(Node node, List<String> seen, int before) {
    if (node.kind() == Kind.VARIABLE && seen.size() < 16) {
      seen.add(node.label());
      return Hash.of(before, seen.indexOf(node.label()));
    }
    int hash = before;
    for (Node child : node.children()) {
      if (child.kind() != Kind.BLOCK) {
        hash = pattern(child, seen, hash);
      }
    }
    return hash;
  }

  private void flow(List<Mention> uses) {
    for (int i = 0; i < uses.size(); i++) {
      for (int j = i + 1; j < uses.size() && j <= i + LINKS; j++) {
        bag.add(
            Channel.FLOW,
            Hash.of(uses.get(i).context() + uses.get(j).context(), 0),
            uses.get(j).token());
      }
    }
  }
}
