package dev.jurybox.app.ui.teams;

import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.DropZone;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.SearchField;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.session.Session;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The contest's teams on the left, and the chosen one on the right. */
public final class TeamsScreen extends Page {
  private static final Texts TEXTS = Texts.beside(TeamsScreen.class);

  public static final Screen SCREEN =
      new Screen("teams", () -> TEXTS.get("title"), Feather.USERS, TeamsScreen::new);

  private TeamsScreen(Session session) {
    super(TEXTS.get("title"));
    var model = new TeamsModel(session, this);
    var importing = new ImportFlow(session);
    Runnable add = () -> TeamForm.add(session, model);
    DropZone.accept(this, importing::preview);
    subtitleProperty().bind(Bindings.size(model.all).map(count -> TEXTS.get("count", count)));
    addActions(
        Buttons.plain(TEXTS.get("import.choose"), Feather.DOWNLOAD, importing::choose),
        Buttons.primary(TEXTS.get("add"), Feather.PLUS, add));

    var search = new SearchField(TEXTS.get("search"));
    model.search.bind(search.textProperty());
    ComboBox<Optional<String>> category =
        Choices.filter(TEXTS.get("category.any"), model.categories, name -> name);
    category.setId("category-filter");
    model.category.bind(category.valueProperty().orElse(Optional.empty()));
    VBox list =
        new VBox(
            Nodes.row(Nodes.grow(search), category),
            Nodes.grow(new Card(new TeamTable(model).view())));
    HBox some = new HBox(Nodes.grow(Nodes.styled(list, "team-list")), new TeamView(session, model));
    var none =
        new DropZone(
            TEXTS.get("drop"),
            importing::preview,
            Buttons.plain(TEXTS.get("import.files"), Feather.FILE_TEXT, importing::choose));
    getChildren()
        .addAll(
            Nodes.shownWhen(
                Bindings.isNotEmpty(model.all), Nodes.grow(Nodes.styled(some, "evenly"))),
            Nodes.shownWhen(
                Bindings.isEmpty(model.all).and(model.loaded),
                Nodes.grow(Nodes.styled(none, "large"))));
  }
}
