package dev.jurybox.app.ui.exam;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.contest.exam.Papers;
import dev.jurybox.contest.exam.Terms;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.problem.Exchange;
import dev.jurybox.engine.problem.Problem;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;

/** Each problem's limits, points and streams, filled in from the data. */
final class TermsTable extends GridPane {
  private static final Texts TEXTS = Texts.beside(TermsTable.class);
  private static final Pattern NUMBER = Pattern.compile("\\d{1,6}([.,]\\d{1,3})?");

  private final Map<String, Supplier<Terms>> rows = new LinkedHashMap<>();
  private final List<TextField> fields = new ArrayList<>();
  private final BooleanProperty valid = new SimpleBooleanProperty(true);

  /** {@code openingFiles} are the problems whose sources mostly open files. */
  TermsTable(Papers papers, Set<String> openingFiles) {
    getStyleClass().add("exam-grid");
    addRow(
        0,
        Stream.of(
                TEXTS.get("terms.problem"),
                TEXTS.get("terms.tests"),
                TEXTS.get("terms.time"),
                TEXTS.get("terms.memory"),
                TEXTS.get("terms.points"),
                TEXTS.get("terms.streams"))
            .map(title -> Nodes.rigid(Nodes.muted(title)))
            .toArray(Node[]::new));
    papers.problems().forEach((id, problem) -> add(id, problem, openingFiles.contains(id)));
  }

  BooleanExpression valid() {
    return valid;
  }

  Map<String, Terms> values() {
    return rows.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, row -> row.getValue().get()));
  }

  private void add(String id, Problem problem, boolean opensFiles) {
    Terms given = Terms.of(problem);
    TextField time =
        field(
            "time-" + id,
            id + " " + TEXTS.get("terms.time"),
            BigDecimal.valueOf(given.time().toMillis(), 3));
    TextField memory =
        field(
            "memory-" + id,
            id + " " + TEXTS.get("terms.memory"),
            BigDecimal.valueOf(given.memory().mib()));
    TextField points = field("points-" + id, id + " " + TEXTS.get("terms.points"), given.points());
    String names =
        given.files() && problem.exchange() instanceof Exchange.Batch(var input, var output)
            ? TEXTS.get(
                "terms.files", Objects.toString(input, "stdin"), Objects.toString(output, "stdout"))
            : TEXTS.get("terms.files", id + ".in", id + ".out");
    ComboBox<Boolean> files =
        Choices.of(
            FXCollections.observableArrayList(false, true),
            chosen -> chosen ? names : TEXTS.get("terms.standard"));
    files.setId("streams-" + id);
    files.setAccessibleText(id + " " + TEXTS.get("terms.streams"));
    files.setValue(given.files() || opensFiles);
    files.setVisible(problem.exchange() instanceof Exchange.Batch);
    files.setMaxWidth(Double.MAX_VALUE);
    addRow(
        getRowCount(),
        Nodes.rigid(Nodes.label(id, Styles.TEXT_BOLD)),
        Nodes.label(Formats.count(problem.tests().size())),
        time,
        memory,
        points,
        files);
    rows.put(
        id,
        () ->
            new Terms(
                Duration.ofMillis(value(time).orElseThrow().movePointRight(3).longValue()),
                Size.ofMib(
                    value(memory).orElseThrow().setScale(0, RoundingMode.CEILING).longValue()),
                value(points).orElseThrow(),
                files.getValue()));
  }

  private TextField field(String id, String name, BigDecimal first) {
    var field = new TextField(first.stripTrailingZeros().toPlainString());
    field.setId(id);
    field.setAccessibleText(name);
    field.setPrefColumnCount(5);
    fields.add(field);
    field
        .textProperty()
        .subscribe(_ -> {
          field.pseudoClassStateChanged(Styles.STATE_DANGER, value(field).isEmpty());
          valid.set(fields.stream().allMatch(each -> value(each).isPresent()));
        });
    return field;
  }

  private static Optional<BigDecimal> value(TextField field) {
    return Optional.of(field.getText().strip())
        .filter(NUMBER.asMatchPredicate())
        .map(text -> new BigDecimal(text.replace(',', '.')))
        .filter(number -> number.signum() > 0);
  }
}
