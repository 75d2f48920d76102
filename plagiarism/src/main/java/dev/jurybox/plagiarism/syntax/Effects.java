package dev.jurybox.plagiarism.syntax;

import dev.jurybox.plagiarism.syntax.Node.Kind;
import java.util.Optional;

/** What a single statement or expression can change. */
final class Effects {
  private Effects() {}

  /** Whether working out an expression may do more than give a value. */
  static boolean inside(Node node) {
    if (node.kind() == Kind.ASSIGNMENT
        || node.kind() == Kind.BLOCK
        || node.is("cin")
        || (node.kind() == Kind.CALL && !Vocabulary.PURE_FUNCTIONS.contains(node.label()))) {
      return true;
    }
    for (Node child : node.children()) {
      if (inside(child)) {
        return true;
      }
    }
    return false;
  }

  /** The variable that a statement assigns to, or whose elements it changes. */
  static Optional<Node> target(Node statement) {
    boolean mutates =
        statement.kind() == Kind.CALL && Vocabulary.MUTATORS.contains(statement.label());
    if (statement.children().isEmpty() || (statement.kind() != Kind.ASSIGNMENT && !mutates)) {
      return Optional.empty();
    }
    Node target = statement.child(0);
    while (target.is(Normaliser.INDEX)) {
      target = target.child(0);
    }
    return target.kind() == Kind.VARIABLE ? Optional.of(target) : Optional.empty();
  }

  /** Whether a statement with a target gives the variable itself a value. */
  static boolean rebinds(Node statement) {
    return statement.kind() == Kind.ASSIGNMENT && statement.child(0).kind() == Kind.VARIABLE;
  }

  /** Whether the variable may afterwards be another name for something that exists already. */
  static boolean mayAlias(Node statement) {
    return rebinds(statement) && statement.is("=") && !statement.child(1).is(Normaliser.NEW);
  }
}
