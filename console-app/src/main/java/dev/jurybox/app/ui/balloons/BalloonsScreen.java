package dev.jurybox.app.ui.balloons;

import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.SearchField;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.balloon.Balloon;
import dev.jurybox.contest.balloon.Balloon.State;
import dev.jurybox.contest.balloon.Balloons;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.engine.format.reading.NaturalOrder;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckBox;
import org.kordamp.ikonli.feather.Feather;

/** The balloons to carry and to fetch back, the longest wait first or in the order of the seats. */
public final class BalloonsScreen extends Page {
  private static final Texts TEXTS = Texts.beside(BalloonsScreen.class);

  public static final Screen SCREEN =
      new Screen("balloons", () -> TEXTS.get("title"), Feather.MAP_PIN, BalloonsScreen::new);

  private record Wish(String search, boolean bySeat, boolean withDelivered) {}

  private record Found(List<Balloon> shown, List<State> states) {}

  private final ObservableList<Balloon> rows = FXCollections.observableArrayList();

  private BalloonsScreen(Session session) {
    super(TEXTS.get("title"));
    var search = new SearchField(TEXTS.get("search"));
    CheckBox bySeat = Nodes.rigid(new CheckBox(TEXTS.get("bySeat")));
    CheckBox delivered = Nodes.rigid(new CheckBox(TEXTS.get("withDelivered")));
    Balloons balloons = session.contest().balloons();
    Query query =
        Query.of(
            session.work(),
            () -> new Wish(search.getText(), bySeat.isSelected(), delivered.isSelected()),
            wish -> find(balloons.list(), wish),
            this::show);
    session.follow(
        this,
        query,
        Subject.BALLOON,
        Subject.SUBMISSION,
        Subject.TEAM,
        Subject.PROBLEM,
        Subject.SETTINGS);
    Stream.of(search.textProperty(), bySeat.selectedProperty(), delivered.selectedProperty())
        .forEach(control -> control.subscribe((_, _) -> query.request()));
    ObservableValue<Boolean> frozen =
        session
            .now()
            .map(now -> session.catalogue().getValue().settings().schedule().isFrozen(now));
    getChildren()
        .addAll(
            Nodes.shownWhen(frozen, new Banner(Tone.ACCENT, TEXTS.get("frozen"))),
            Nodes.styled(Nodes.row(Nodes.grow(search), bySeat, delivered), "balloon-filters"),
            Nodes.grow(new Card(new BalloonTable(session).of(rows))));
  }

  private void show(Found found) {
    Tables.update(rows, found.shown());
    subtitleProperty()
        .set(
            TEXTS.get(
                "count",
                Collections.frequency(found.states(), State.TO_DELIVER),
                Collections.frequency(found.states(), State.TO_TAKE_BACK),
                Collections.frequency(found.states(), State.DELIVERED)));
  }

  private static Found find(List<Balloon> all, Wish wish) {
    Stream<Balloon> shown =
        all.stream()
            .filter(each -> wish.withDelivered() || each.state() != State.DELIVERED)
            .filter(each ->
                SearchField.finds(
                    wish.search(), each.team().seat(), each.team().name(), each.problem().name()));
    if (wish.bySeat()) {
      shown = shown.sorted(Comparator.comparing(each -> each.team().seat(), NaturalOrder.OF_NAMES));
    }
    return new Found(shown.toList(), all.stream().map(Balloon::state).toList());
  }
}
