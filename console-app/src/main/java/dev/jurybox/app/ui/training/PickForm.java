package dev.jurybox.app.ui.training;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Preferences;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.problem.Saved;
import dev.jurybox.contest.training.Offer;
import dev.jurybox.contest.training.ProblemBank;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import org.kordamp.ikonli.feather.Feather;

/** Offers the problems of the recent contests, and of those in the same folder as this one. */
public final class PickForm {
  private static final Texts TEXTS = Texts.beside(PickForm.class);

  private final Session session;
  private final ProblemBank bank;
  private final ObservableList<Offer> offers = FXCollections.observableArrayList();
  private final ObservableList<String> tags = FXCollections.observableArrayList();
  private final ObservableList<Offer> ticked = FXCollections.observableArrayList();

  private PickForm(Session session) {
    this.session = session;
    bank = new ProblemBank(session.contest());
  }

  public static Button button(Session session) {
    Button button =
        Buttons.plain(TEXTS.get("pick"), Feather.ARCHIVE, () -> new PickForm(session).open());
    button.setId("pick-problems");
    return button;
  }

  private void open() {
    List<Path> recent =
        session.desk().preferences().recent().stream().map(Preferences.Recent::folder).toList();
    session
        .work()
        .run(
            TEXTS.get("pick.reading"),
            _ -> bank.offersAround(recent),
            found -> {
              add(found);
              ask();
            });
  }

  private void add(List<Offer> found) {
    offers.addAll(found.stream().filter(offer -> !offers.contains(offer)).toList());
    tags.setAll(
        offers.stream().flatMap(offer -> offer.tags().stream()).distinct().sorted().toList());
  }

  private void ask() {
    var tag = Choices.filter(TEXTS.get("pick.anyTag"), tags, Function.identity());
    var difficulty =
        Choices.filter(
            TEXTS.get("pick.anyDifficulty"),
            FXCollections.observableArrayList(1, 2, 3, 4, 5),
            PickForm::stars);
    tag.setId("pick-tag");
    difficulty.setId("pick-difficulty");
    var fitting = new FilteredList<>(offers);
    fitting
        .predicateProperty()
        .bind(
            Bindings.createObjectBinding(
                () -> offer -> offer.fits(wanted(tag), wanted(difficulty)),
                tag.valueProperty(),
                difficulty.valueProperty()));
    TableView<Offer> table =
        Tables.of(
            fitting,
            Nodes.muted(TEXTS.get("pick.none")),
            List.of(
                Tables.wide(Tables.<Offer>node(TEXTS.get("problem"), 240, this::tick)),
                Tables.wide(Tables.<Offer>text(TEXTS.get("pick.contest"), 160, Offer::contest)),
                Tables.wide(
                    Tables.<Offer>text(
                        TEXTS.get("pick.tags"), 180, offer -> String.join(", ", offer.tags()))),
                Tables.<Offer>text(
                    TEXTS.get("pick.difficulty"), 100, offer -> stars(offer.difficulty()))));
    table.setId("pick-offers");
    table.setPrefSize(800, 340);
    Tables.onSpace(
        table,
        offer -> {
          flip(offer);
          table.refresh();
        });
    Button other =
        Buttons.plain(
            TEXTS.get("pick.other"),
            Feather.FOLDER,
            () ->
                session
                    .dialogs()
                    .files()
                    .openFolder(TEXTS.get("pick.choose"))
                    .ifPresent(folder ->
                        session
                            .work()
                            .run(TEXTS.get("pick.reading"), _ -> bank.offers(folder), this::add)));
    Label count = Nodes.muted("");
    count.textProperty().bind(Bindings.size(ticked).map(size -> TEXTS.get("pick.count", size)));
    session
        .dialogs()
        .form(
            TEXTS.get("pick.title"),
            Nodes.column(Nodes.row(tag, difficulty, count, Nodes.spacer(), other), new Card(table)),
            TEXTS.get("pick.verb"),
            Bindings.isNotEmpty(ticked),
            this::pick);
  }

  private void pick() {
    List<Offer> picked = List.copyOf(ticked);
    session
        .work()
        .run(
            TEXTS.get("pick.working"),
            progress ->
                picked.stream()
                    .map(offer -> bank.pick(offer, progress))
                    .filter(saved -> saved.effect() == Saved.Effect.ADDED)
                    .count(),
            added -> session.dialogs().toast(TEXTS.get("pick.done", added)));
  }

  private Node tick(Offer offer) {
    var box = new CheckBox(offer.name());
    box.setMnemonicParsing(false);
    box.setSelected(ticked.contains(offer));
    box.setOnAction(_ -> flip(offer));
    return box;
  }

  private void flip(Offer offer) {
    if (!ticked.remove(offer)) {
      ticked.add(offer);
    }
  }

  private static <T> Set<T> wanted(ComboBox<Optional<T>> filter) {
    return Stream.ofNullable(filter.getValue())
        .flatMap(Optional::stream)
        .collect(Collectors.toSet());
  }

  private static String stars(int difficulty) {
    return difficulty == 0 ? Formats.NONE : "★".repeat(difficulty);
  }
}
