package dev.jurybox.app.ui.exam;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.AmountField;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.contest.exam.Papers;
import dev.jurybox.contest.exam.Terms;
import dev.jurybox.engine.problem.Exchange;
import dev.jurybox.engine.problem.Problem;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.GridPane;

/** Each problem's limits, points and streams, filled in from the data. */
final class TermsTable extends GridPane {
  private static final Texts TEXTS = Texts.beside(TermsTable.class);

  private final Map<String, Supplier<Terms>> rows = new LinkedHashMap<>();
  private final List<AmountField> fields = new ArrayList<>();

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
    return AmountField.all(fields, field -> field.amount().isPresent());
  }

  Map<String, Terms> values() {
    return rows.entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, row -> row.getValue().get()));
  }

  private void add(String id, Problem problem, boolean opensFiles) {
    Terms given = Terms.of(problem);
    AmountField time =
        named(AmountField.ofSeconds("time-" + id, given.time()), id, TEXTS.get("terms.time"));
    AmountField memory =
        named(
            AmountField.ofMebibytes("memory-" + id, given.memory()), id, TEXTS.get("terms.memory"));
    AmountField points =
        named(
            AmountField.of("points-" + id, given.points().doubleValue()),
            id,
            TEXTS.get("terms.points"));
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
                time.seconds().orElseThrow(),
                memory.mebibytes(),
                new BigDecimal(points.getText().strip()),
                files.getValue()));
  }

  private AmountField named(AmountField field, String problemId, String name) {
    field.setAccessibleText(problemId + " " + name);
    field.setPrefColumnCount(4);
    fields.add(field);
    return field;
  }
}
