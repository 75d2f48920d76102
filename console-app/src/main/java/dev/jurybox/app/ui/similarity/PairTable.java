package dev.jurybox.app.ui.similarity;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.plagiarism.score.Pair;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The ranked pairs, with each kind of evidence in a column of its own. */
final class PairTable extends StackPane {
  private static final Texts TEXTS = Texts.beside(PairTable.class);

  private final TableView<Pair> table;
  private @Nullable Overview shown;

  PairTable(Consumer<Walk> open) {
    table =
        Tables.of(
            FXCollections.observableArrayList(),
            new Region(),
            List.of(
                Tables.node(TEXTS.get("column.score"), 112, PairTable::score),
                Tables.wide(
                    Tables.text(
                        TEXTS.get("column.authors"), 400, pair -> shown().wording().authors(pair))),
                Tables.wide(
                    Tables.text(
                        TEXTS.get("column.problem"),
                        160,
                        pair -> shown().wording().problem(pair.problem()))),
                Tables.number(
                    TEXTS.get("evidence.identical"),
                    78,
                    pair -> Wording.identical(pair.evidence())),
                Tables.number(
                    TEXTS.get("evidence.runs"), 94, pair -> Wording.share(pair.evidence().runs())),
                Tables.number(
                    TEXTS.get("evidence.subtrees"), 82, pair -> Wording.subtrees(pair.evidence())),
                Tables.node(
                    TEXTS.get("column.standing"), 136, pair -> Standing.of(pair, shown().notes())),
                Tables.wide(Tables.text(TEXTS.get("column.note"), 90, this::note))));
    table.setId("pair-table");
    Tables.onOpen(table, pair -> open.accept(Walk.from(pair, shown().pairs(), shown().compared())));
    getChildren().add(table);
  }

  void show(Overview overview) {
    Optional<Pair.Key> selected =
        Optional.ofNullable(table.getSelectionModel().getSelectedItem()).map(Pair::key);
    shown = overview;
    table.setPlaceholder(whyEmpty(overview));
    table.getItems().setAll(overview.pairs());
    table.refresh();
    selected.ifPresent(key -> table.getSelectionModel().select(indexOf(key)));
  }

  void select(Pair.Key key) {
    int index = indexOf(key);
    table.getSelectionModel().clearAndSelect(index);
    table.scrollTo(Math.max(0, index - 5));
    table.requestFocus();
  }

  private int indexOf(Pair.Key key) {
    List<Pair> pairs = table.getItems();
    return IntStream.range(0, pairs.size())
        .filter(i -> pairs.get(i).key().equals(key))
        .findFirst()
        .orElse(-1);
  }

  private Overview shown() {
    return Objects.requireNonNull(shown);
  }

  private String note(Pair pair) {
    return shown()
        .notes()
        .on(pair)
        .map(noted -> shown().wording().code(noted.decision().note()))
        .orElse("");
  }

  private static Node score(Pair pair) {
    return Nodes.row(
        Nodes.rigid(Nodes.label(Wording.score(pair.score()), Styles.TEXT_BOLD)),
        Nodes.styled(new ProgressBar(pair.score()), Styles.SMALL, "score-bar"));
  }

  private static Node whyEmpty(Overview overview) {
    return switch (overview.outcome()) {
      case NOTHING_COMPARED ->
          new EmptyState(
              Feather.SLASH,
              TEXTS.get("nothing.title"),
              TEXTS.get(
                  overview.compared().layout().isPresent() ? "nothing.folder" : "nothing.contest"));
      case NONE_FLAGGED ->
          new EmptyState(Feather.FLAG, TEXTS.get("none.title"), TEXTS.get("none.hint"));
      case FLAGGED ->
          new EmptyState(Feather.FILTER, TEXTS.get("filtered.title"), TEXTS.get("filtered.hint"));
    };
  }
}
