package dev.jurybox.plagiarism.syntax;

import dev.jurybox.plagiarism.syntax.Node.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rewrites tree-sitter's tree of any language as {@link Node}s, without types or punctuation. */
final class Normaliser {
  static final String DECLARE = "declare";
  static final String NEW = "new";
  static final String INDEX = "[]";

  private static final Set<String> OPERATORS =
      Vocabulary.words(
          "= := += -= *= /= %= &= |= ^= <<= >>= //= + - * / // % ** == != < <= > >= && || & | ^ << >> >>> ! ~ ++ -- and or not . -> .. ..=");
  private static final Set<String> CREATIONS =
      Vocabulary.words(
          "object_creation_expression array_creation_expression new_expression array_initializer initializer_list list");
  private static final Set<String> INDEXES =
      Vocabulary.words(
          "array_access subscript_expression subscript index_expression indexing_expression");
  private static final Set<String> JUMPS =
      Vocabulary.words("return break continue goto throw raise yield");

  private final List<Token> tokens;
  private final BitSet own;
  private final Use[] uses;
  private final ControlFlow control;
  private final Calls calls;

  Normaliser(List<Token> tokens, BitSet own, Use[] uses, Set<String> readers) {
    this.tokens = tokens;
    this.own = own;
    this.uses = uses;
    control = new ControlFlow(this);
    calls = new Calls(this, tokens, own, readers);
  }

  Node block(List<Parsed> parts, Parsed place) {
    var statements = new ArrayList<Node>();
    parts.forEach(part -> statement(part, statements));
    return new Node(Kind.BLOCK, "{", statements, place);
  }

  /** Adds a statement to a list; it may become none, or several. */
  void statement(Parsed node, List<Node> out) {
    switch (Constructs.of(node)) {
      case IMPORT -> mark(node, Use.BOILERPLATE);
      case IGNORED -> {}
      case SEQUENCE -> node.children.forEach(child -> statement(child, out));
      case CLASS ->
          node.children.stream()
              .filter(child -> Constructs.of(child) == Constructs.Construct.SEQUENCE)
              .forEach(body -> statement(body, out));
      case FUNCTION -> out.add(function(node));
      case DECLARATION -> declaration(node, out);
      case IF -> control.branch(node, node.namedChildren(), out);
      case WHILE, FOR -> control.loop(node, out);
      default -> {
        Node lowered = lower(node);
        if (lowered != null
            && lowered.children().isEmpty()
            && (node.type.equals("cast_expression") || node.type.equals("string"))) {
          mark(node, Use.DEAD);
        } else if (lowered != null && !calls.addInputOutput(lowered, node, out)) {
          out.add(lowered);
        }
      }
    }
  }

  Node expression(Parsed node) {
    return Objects.requireNonNullElseGet(lower(node), () -> Operators.atom("", node));
  }

  void mark(Parsed node, Use use) {
    use.mark(uses, node.first, node.last);
  }

  @Nullable Node lower(Parsed node) {
    return switch (Constructs.of(node)) {
      case IGNORED -> null;
      case CALL -> calls.call(node);
      case CHOICE -> control.choice(node);
      case STRING, OTHER -> node.isLeaf() ? leaf(node) : compound(node);
      default -> {
        Node block = block(List.of(node), node);
        yield block.children().size() == 1 && block.child(0).children().isEmpty()
            ? block.child(0)
            : block;
      }
    };
  }

  private @Nullable Node leaf(Parsed node) {
    if (!node.named) {
      return JUMPS.contains(node.type) || node.type.equals("true") || node.type.equals("false")
          ? Operators.atom(node.type, node)
          : null;
    }
    Token token = tokens.get(node.first);
    if (token.type() == Token.Type.SYMBOL) {
      return null;
    }
    return new Node(
        own.get(node.first) ? Kind.VARIABLE : Kind.ATOM, Spelling.of(token), List.of(), node);
  }

  private @Nullable Node compound(Parsed node) {
    var parts = new ArrayList<Node>(node.children.size());
    String operator = null;
    for (Parsed child : node.children) {
      if (!child.named && OPERATORS.contains(child.type)) {
        operator = child.type;
      } else if (!child.field.equals("type") || node.type.equals("object_creation_expression")) {
        Node part = lower(child);
        if (part != null) {
          parts.add(part);
        }
      }
    }
    if (CREATIONS.contains(node.type)) {
      return new Node(Kind.EXPRESSION, NEW, parts, node);
    }
    if (parts.isEmpty()) {
      return null;
    }
    if (operator != null && parts.size() == 2) {
      return Operators.binary(operator, parts.get(0), parts.get(1), node);
    }
    if (parts.size() > 1) {
      return node.type.equals("qualified_identifier")
          ? parts.getLast()
          : new Node(Kind.EXPRESSION, INDEXES.contains(node.type) ? INDEX : node.type, parts, node);
    }
    if (operator != null && !node.type.endsWith("declarator")) {
      return Operators.unary(operator, parts.getFirst(), node);
    }
    return parts.getFirst();
  }

  /** One statement for each variable, so that it does not matter how declarations are grouped. */
  private void declaration(Parsed node, List<Node> out) {
    var declared = new ArrayList<Node>();
    for (Parsed child : node.children) {
      if (Constructs.of(child) == Constructs.Construct.CLASS
          || Constructs.of(child) == Constructs.Construct.FUNCTION) {
        statement(child, out);
      } else if (child.field.equals("declarator")) {
        declared.add(declarator(child));
      }
    }
    Node whole =
        node.child("declarator") == null
                && node.child("body") == null
                && (node.child("type") == null || node.child("pattern") != null)
            ? compound(node)
            : null;
    if (whole != null) {
      declared.add(whole);
    }
    for (Node variable : declared) {
      Node statement =
          variable.kind() == Kind.VARIABLE
              ? new Node(
                  Kind.ASSIGNMENT, DECLARE, List.of(variable), variable.first(), variable.last())
              : variable;
      if (!calls.addInputOutput(statement, node, out)) {
        out.add(declared.size() == 1 ? statement.covering(node) : statement);
      }
    }
  }

  /** C's {@code a[n]} and C++'s {@code a(n)} make something new, as {@code a = new int[n]} does. */
  private Node declarator(Parsed node) {
    Node lowered = expression(node);
    if (!node.type.endsWith("declarator")
        || !own.get(node.first)
        || (lowered.kind() == Kind.ASSIGNMENT && lowered.child(0).kind() == Kind.VARIABLE)) {
      return lowered;
    }
    Node name =
        new Node(Kind.VARIABLE, tokens.get(node.first).text(), List.of(), node.first, node.first);
    var sizes = new ArrayList<Node>();
    Node part = lowered;
    for (; !part.children().isEmpty(); part = part.child(0)) {
      sizes.addAll(0, part.children().subList(1, part.children().size()));
    }
    return part.first() == node.first
        ? Operators.binary("=", name, new Node(Kind.EXPRESSION, NEW, sizes, node), node)
        : lowered;
  }

  private Node function(Parsed node) {
    Parsed body = Objects.requireNonNullElse(node.child("body"), node.children.getLast());
    var parts = new ArrayList<Node>();
    for (int at = own.nextSetBit(node.first);
        at >= 0 && at < body.first;
        at = own.nextSetBit(at + 1)) {
      if (!OwnNames.isCalled(tokens, at)) {
        parts.add(new Node(Kind.VARIABLE, tokens.get(at).text(), List.of(), at, at));
      }
    }
    parts.add(block(List.of(body), body));
    return new Node(Kind.FUNCTION, "function", parts, node);
  }
}
