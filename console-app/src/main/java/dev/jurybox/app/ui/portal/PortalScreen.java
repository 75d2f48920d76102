package dev.jurybox.app.ui.portal;

import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Tabs;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.session.Session;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the hall sees, and who may log in. {@link #reveal} takes a tab's id. */
public final class PortalScreen extends Page implements Screen.Revealing {
  private static final Texts TEXTS = Texts.beside(PortalScreen.class);

  public static final Screen SCREEN =
      new Screen(Navigator.PORTAL, () -> TEXTS.get("title"), Feather.WIFI, PortalScreen::new);

  private final TabPane tabs;

  private PortalScreen(Session session) {
    super(TEXTS.get("title"));
    var serving = session.single(Serving.class, Serving::new);
    subtitleProperty().bind(serving.status().map(Serving.Status::address).orElse(TEXTS.get("off")));
    Tab first =
        new Tab(
            TEXTS.get("serving"),
            Nodes.scrolling(
                Nodes.styled(
                    new VBox(new ServingCard(session, serving), new RulesCard(session)),
                    "portal-tab")));
    first.setId("tab-" + Navigator.SERVING_TAB);
    Tab second =
        new Tab(
            TEXTS.get("accounts"),
            Nodes.styled(
                new AccountsView(session, new AccountActions(session, serving)), "portal-tab"));
    second.setId("tab-" + Navigator.ACCOUNTS_TAB);
    tabs = Tabs.onCanvas(first, second);
    getChildren().add(Nodes.grow(tabs));
  }

  @Override
  public void reveal(String tabId) {
    tabs.getSelectionModel().select(tabId.equals(Navigator.ACCOUNTS_TAB) ? 1 : 0);
  }
}
