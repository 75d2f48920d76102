package dev.jurybox.plagiarism.syntax;

import dev.jurybox.plagiarism.syntax.Node.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gives branches one orientation, and writes every counting loop as a {@code while}. */
final class ControlFlow {
  private final Normaliser normaliser;

  ControlFlow(Normaliser normaliser) {
    this.normaliser = normaliser;
  }

  /** Adds an {@code if}, whose parts are a condition, a body and any further branches. */
  void branch(Parsed node, List<Parsed> parts, List<Node> out) {
    if (parts.size() < 2) {
      parts.forEach(part -> normaliser.statement(part, out));
      return;
    }
    if (parts.getFirst().field.equals("initializer")) {
      normaliser.statement(parts.getFirst(), out);
      branch(node, parts.subList(1, parts.size()), out);
      return;
    }
    Parsed test = parts.getFirst();
    Node condition = normaliser.expression(test);
    Node yes = normaliser.block(parts.subList(1, 2), parts.get(1));
    Node no = otherwise(node, parts.subList(2, parts.size()));
    Optional<Boolean> constant = Operators.constant(condition);
    if (constant.isEmpty()) {
      out.add(Operators.choice(Kind.IF, condition, yes, no, test, node));
    } else if (constant.get()) {
      out.addAll(yes.children());
    } else {
      normaliser.mark(parts.size() == 2 ? node : parts.get(1), Use.DEAD);
      out.addAll(no.children());
    }
  }

  private Node otherwise(Parsed node, List<Parsed> rest) {
    // Python lists its elif clauses side by side. Past a few dozen, nesting them is not worth it.
    if (rest.isEmpty() || !rest.getFirst().type.equals("elif_clause") || rest.size() > 30) {
      return normaliser.block(rest, node);
    }
    List<Parsed> parts = rest.getFirst().namedChildren();
    parts.addAll(rest.subList(1, rest.size()));
    var nested = new ArrayList<Node>();
    branch(rest.getFirst(), parts, nested);
    return new Node(Kind.BLOCK, "{", nested, node);
  }

  Node choice(Parsed node) {
    List<Parsed> parts = node.namedChildren();
    if (parts.size() != 3) {
      return normaliser.block(parts, node);
    }
    int test = node.children.get(1).type.equals("if") ? 1 : 0;
    return Operators.choice(
        Kind.EXPRESSION,
        normaliser.expression(parts.get(test)),
        normaliser.expression(parts.get(1 - test)),
        normaliser.expression(parts.get(2)),
        parts.get(test),
        node);
  }

  void loop(Parsed node, List<Node> out) {
    var header = new ArrayList<Parsed>();
    var body = new ArrayList<Parsed>();
    var updates = new ArrayList<Parsed>();
    for (Parsed part : parts(node)) {
      switch (part.field) {
        case "init", "initializer" -> normaliser.statement(part, out);
        case "update" -> updates.add(part);
        case "body", "alternative" -> body.add(part);
        case "type" -> {}
        default -> (part.type.equals("control_structure_body") ? body : header).add(part);
      }
    }
    body.addAll(updates);
    Node block = normaliser.block(body, node);
    var tested = new ArrayList<Node>();
    for (Parsed part : header) {
      Node lowered = normaliser.lower(part);
      if (lowered != null) {
        tested.add(lowered);
      }
    }
    if (tested.size() > 1) {
      walk(node, tested, block, out);
      return;
    }
    Optional<Boolean> constant =
        tested.isEmpty() ? Optional.of(true) : Operators.constant(tested.getFirst());
    if (constant.orElse(true)) {
      Node condition =
          constant.isPresent()
              ? new Node(Kind.ATOM, "true", List.of(), node.first, node.first)
              : tested.getFirst();
      out.add(new Node(Kind.LOOP, "while", List.of(condition, block), node));
    } else if (node.type.startsWith("do")) {
      out.addAll(block.children());
    } else {
      normaliser.mark(node, Use.DEAD);
    }
  }

  /** Go wraps a loop's header in a clause of its own. */
  private static List<Parsed> parts(Parsed loop) {
    var parts = new ArrayList<Parsed>();
    for (Parsed child : loop.namedChildren()) {
      parts.addAll(
          child.type.equals("for_clause") || child.type.equals("range_clause")
              ? child.namedChildren()
              : List.of(child));
    }
    return parts;
  }

  /** Adds a loop over a collection, or over a range of numbers as the counting loop that it is. */
  private static void walk(Parsed node, List<Node> header, Node block, List<Node> out) {
    Node counter = header.getFirst();
    Node range = header.getLast();
    List<Node> bounds = range.children();
    if (range.is("infix_expression") && bounds.size() == 3) {
      bounds = List.of(bounds.getFirst(), bounds.getLast());
    } else if (!(range.is("range") || range.is("..") || range.is("..="))
        || bounds.isEmpty()
        || bounds.size() > 2) {
      out.add(new Node(Kind.LOOP, "each", List.of(counter, range, block), node));
      return;
    }
    var place = new Parsed("", "", true);
    place.first = counter.first();
    place.last = range.last();
    out.add(
        Operators.binary(
            "=",
            counter,
            bounds.size() == 2 ? bounds.getFirst() : Operators.atom("0", place),
            place));
    var statements = new ArrayList<>(block.children());
    statements.add(Operators.unary("++", counter, place));
    Node condition =
        Operators.binary(range.is("..=") ? "<=" : "<", counter, bounds.getLast(), place);
    out.add(new Node(Kind.LOOP, "while", List.of(condition, block.with(statements)), node));
  }
}
