package dev.jurybox.app.ui.phrases;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * The lines of text that Java sources put together with {@code +}, {@code ?:} and {@code
 * formatted}, each way that they can come out. What only a programmer reads is left out.
 */
final class SourceSentences extends TreeScanner<@Nullable Void, @Nullable Void> {
  /** Stands for whatever is known only at run time. */
  static final String GAP = "{}";

  /**
   * @param file such as {@code engine/format/Harvest}
   * @param named the text is a constant's name in words, as an enum may be put in a sentence
   */
  record Sentence(String file, String text, boolean named) {}

  private static final Pattern FIELD = Pattern.compile("%(?:(\\d)\\$)?[-,.\\d]*([a-zA-Z%])");
  private static final Pattern FOR_PROGRAMMERS =
      Pattern.compile(
          "LOG\\.\\w+|Pattern\\.compile|DateTimeFormatter\\.ofPattern|(Objects\\.)?requireNonNull"
              + "|Thread\\.of.*\\.name|.*\\.(matches|warnOfOtherKeys)"
              + "|(IllegalState|IllegalArgument|Cancellation)Exception|AssertionError",
          Pattern.DOTALL);

  private final Map<String, ExpressionTree> constants = new HashMap<>();
  private final List<String> texts = new ArrayList<>();

  private final List<String> names = new ArrayList<>();

  private SourceSentences() {}

  static List<Sentence> in(String... modules) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String module : modules) {
      try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
        files.filter(Files::isRegularFile).sorted().forEach(sources::add);
      }
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<Sentence> sentences = new ArrayList<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      var task =
          (JavacTask)
              compiler.getTask(
                  null, files, null, null, null, files.getJavaFileObjectsFromPaths(sources));
      for (CompilationUnitTree unit : task.parse()) {
        String file =
            unit.getSourceFile().toUri().getPath().replaceAll(".*/dev/jurybox/|\\.java$", "");
        var reader = new SourceSentences();
        reader.scan(unit, null);
        reader.texts.stream()
            .flatMap(String::lines)
            .map(line ->
                FIELD.matcher(line.strip()).replaceAll(GAP).replaceAll("(\\{[a-z]*})+", GAP))
            .distinct()
            .forEach(text -> sentences.add(new Sentence(file, text, false)));
        reader.names.forEach(name -> sentences.add(new Sentence(file, name, true)));
      }
    }
    return sentences;
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree instanceof VariableTree constant
        && constant.getName().toString().matches("[A-Z_]+")
        && constant.getInitializer() != null) {
      String name = constant.getName().toString();
      if (isText(constant.getInitializer())) {
        constants.put(name, constant.getInitializer());
      } else {
        names.add(name.toLowerCase(Locale.ROOT).replace('_', ' '));
      }
    }
    if (tree instanceof ExpressionTree expression && isText(expression)) {
      texts.addAll(forms(expression));
    } else if (tree != null && !isForProgrammers(tree)) {
      super.scan(tree, null);
    }
    return null;
  }

  private static boolean isForProgrammers(Tree tree) {
    return switch (tree) {
      case AnnotationTree _ -> true;
      case NewClassTree made -> FOR_PROGRAMMERS.matcher(made.getIdentifier().toString()).matches();
      case MethodInvocationTree call ->
          FOR_PROGRAMMERS.matcher(call.getMethodSelect().toString()).matches();
      default -> false;
    };
  }

  private boolean isText(ExpressionTree tree) {
    return switch (tree) {
      case LiteralTree literal -> literal.getValue() instanceof String;
      case IdentifierTree name -> constants.containsKey(name.getName().toString());
      case ParenthesizedTree inner -> isText(inner.getExpression());
      case BinaryTree sum when sum.getKind() == Tree.Kind.PLUS ->
          isText(sum.getLeftOperand()) || isText(sum.getRightOperand());
      case ConditionalExpressionTree choice ->
          isText(choice.getTrueExpression()) || isText(choice.getFalseExpression());
      case MethodInvocationTree call ->
          call.getMethodSelect() instanceof MemberSelectTree method
              && method.getIdentifier().contentEquals("formatted")
              && isText(method.getExpression());
      default -> false;
    };
  }

  private List<String> forms(ExpressionTree tree) {
    if (!isText(tree)) {
      scan(tree, null);
      return List.of(GAP);
    }
    return switch (tree) {
      case LiteralTree literal -> List.of((String) literal.getValue());
      case IdentifierTree name -> forms(constants.getOrDefault(name.getName().toString(), name));
      case ParenthesizedTree inner -> forms(inner.getExpression());
      case BinaryTree sum -> joined(forms(sum.getLeftOperand()), forms(sum.getRightOperand()));
      case ConditionalExpressionTree choice ->
          Stream.of(choice.getTrueExpression(), choice.getFalseExpression())
              .flatMap(branch -> forms(branch).stream())
              .toList();
      case MethodInvocationTree call -> {
        List<List<String>> arguments = call.getArguments().stream().map(this::forms).toList();
        yield forms(((MemberSelectTree) call.getMethodSelect()).getExpression()).stream()
            .flatMap(format -> formatted(format, arguments).stream())
            .toList();
      }
      default -> throw new IllegalArgumentException(tree.toString());
    };
  }

  private static List<String> formatted(String format, List<List<String>> arguments) {
    List<String> forms = List.of("");
    Matcher field = FIELD.matcher(format);
    int next = 0;
    int end = 0;
    while (field.find()) {
      List<String> values =
          switch (field.group(2)) {
            case "%" -> List.of("%");
            case "n" -> List.of("\n");
            default ->
                arguments.get(
                    field.group(1) == null ? next++ : Integer.parseInt(field.group(1)) - 1);
          };
      forms = joined(joined(forms, List.of(format.substring(end, field.start()))), values);
      end = field.end();
    }
    return joined(forms, List.of(format.substring(end)));
  }

  private static List<String> joined(List<String> starts, List<String> ends) {
    return starts.stream().flatMap(start -> ends.stream().map(start::concat)).distinct().toList();
  }
}
