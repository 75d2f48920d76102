package dev.jurybox.app.ui.clarifications;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.SearchField;
import dev.jurybox.app.ui.kit.Selections;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.clarification.Conversation;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Questions and announcements on the left, what waits first, and the chosen one on the right. */
public final class ClarificationsScreen extends Page {
  private static final Texts TEXTS = Texts.beside(ClarificationsScreen.class);

  public static final Screen SCREEN =
      new Screen(
          Navigator.CLARIFICATIONS,
          () -> TEXTS.get("title"),
          Feather.MESSAGE_SQUARE,
          ClarificationsScreen::new);

  private ClarificationsScreen(Session session) {
    super(TEXTS.get("title"));
    var model = new ClarificationsModel(session, this);
    var forms = new MessageForms(session, model);
    subtitleProperty().bind(model.unanswered.map(count -> TEXTS.get("count", count)));
    addActions(
        Buttons.plain(TEXTS.get("enter.open"), Feather.HELP_CIRCLE, forms::enterQuestion),
        Buttons.plain(TEXTS.get("tell.open"), Feather.MAIL, forms::tellTeam),
        Buttons.primary(TEXTS.get("announce.open"), Feather.VOLUME_2, forms::announce));

    var search = new SearchField(TEXTS.get("search"));
    model.search.bind(search.textProperty());
    ListView<Conversation> list = new ListView<>(model.found);
    list.setId("conversations");
    list.setAccessibleText(TEXTS.get("title"));
    list.setPlaceholder(Nodes.muted(TEXTS.get("found.none")));
    list.setCellFactory(_ -> new ConversationCell(model.wording));
    Selections.keep(
        list.getSelectionModel(), model.found, each -> each.opening().id(), model.chosenId);

    VBox side = Nodes.styled(new VBox(search, Nodes.grow(new Card(list))), "talk-side");
    var chosen = new Card(new ConversationView(session, model, forms));
    HBox some = Nodes.styled(new HBox(side, Nodes.grow(Nodes.styled(chosen, "talk"))), "evenly");
    var none =
        new Card(new EmptyState(Feather.MESSAGE_SQUARE, TEXTS.get("none"), TEXTS.get("none.hint")));
    getChildren()
        .addAll(
            Nodes.shownWhen(Bindings.isNotEmpty(model.all), Nodes.grow(some)),
            Nodes.shownWhen(Bindings.isEmpty(model.all), Nodes.grow(none)));
  }
}
