package dev.jurybox.plagiarism.syntax;

import dev.jurybox.plagiarism.syntax.Node.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds statements that only feed variables which nothing needs, with the branches and loops that
 * hold nothing else. Variables go by name, so it errs towards calling a statement needed.
 */
final class DeadStatements {
  /** A statement, the one around it, and whether it is known to be needed. */
  private static final class Statement {
    final Node node;
    final @Nullable Statement parent;
    boolean needed;

    Statement(Node node, @Nullable Statement parent) {
      this.node = node;
      this.parent = parent;
    }
  }

  private final List<Statement> all = new ArrayList<>();
  private final Map<String, List<Statement>> stores = new HashMap<>();
  private final Deque<Statement> waiting = new ArrayDeque<>();

  private DeadStatements() {}

  static void mark(Node root, Use[] uses) {
    var search = new DeadStatements();
    search.collect(root, null);
    search.propagate();
    for (Statement statement : search.all) {
      if (!statement.needed) {
        set(statement.node, uses);
      }
    }
  }

  private static void set(Node dead, Use[] uses) {
    for (int at = dead.first(); at <= dead.last(); at++) {
      if (uses[at].isCompared()) {
        uses[at] = Use.DEAD;
      }
    }
  }

  private void collect(Node block, @Nullable Statement parent) {
    for (Node node : block.children()) {
      var statement = new Statement(node, parent);
      all.add(statement);
      boolean nests =
          node.kind() == Kind.IF || node.kind() == Kind.LOOP || node.kind() == Kind.FUNCTION;
      boolean store = node.kind() == Kind.ASSIGNMENT && node.child(0).kind() == Kind.VARIABLE;
      boolean effect = node.kind() == Kind.FUNCTION || node.is("each") || !(nests || store);
      for (Node child : node.children()) {
        if (nests && child.kind() == Kind.BLOCK) {
          collect(child, statement);
        } else {
          effect |= hasEffect(child);
        }
      }
      if (effect) {
        waiting.add(statement);
      } else if (store) {
        stores.computeIfAbsent(node.child(0).label(), _ -> new ArrayList<>()).add(statement);
      }
    }
  }

  private static boolean hasEffect(Node node) {
    if (node.kind() == Kind.CALL
        || node.kind() == Kind.ASSIGNMENT
        || node.kind() == Kind.BLOCK
        || node.is(">>")) {
      return true;
    }
    for (Node child : node.children()) {
      if (hasEffect(child)) {
        return true;
      }
    }
    return false;
  }

  private void propagate() {
    while (!waiting.isEmpty()) {
      Statement statement = waiting.pop();
      if (statement.needed) {
        continue;
      }
      statement.needed = true;
      if (statement.parent != null) {
        waiting.add(statement.parent);
      }
      Kind kind = statement.node.kind();
      for (Node child : statement.node.children()) {
        if (child.kind() != Kind.BLOCK
            || kind == Kind.EXPRESSION
            || kind == Kind.CALL
            || kind == Kind.ASSIGNMENT) {
          need(child);
        }
      }
      if (kind == Kind.VARIABLE) {
        need(statement.node);
      }
    }
  }

  private void need(Node node) {
    if (node.kind() == Kind.VARIABLE) {
      waiting.addAll(Objects.requireNonNullElse(stores.remove(node.label()), List.of()));
    }
    node.children().forEach(this::need);
  }
}
