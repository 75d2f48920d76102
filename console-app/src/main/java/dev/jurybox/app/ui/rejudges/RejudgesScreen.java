package dev.jurybox.app.ui.rejudges;

import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.session.Session;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The list of rejudges, or the one that was opened from it. */
public final class RejudgesScreen extends StackPane implements Screen.Revealing {
  private static final Texts TEXTS = Texts.beside(RejudgesScreen.class);

  public static final Screen SCREEN =
      new Screen(
          Navigator.REJUDGES, () -> TEXTS.get("title"), Feather.REFRESH_CW, RejudgesScreen::new);

  private final Session session;
  private final OverviewPage overview;

  private RejudgesScreen(Session session) {
    this.session = session;
    overview = new OverviewPage(session, this::reveal);
    getChildren().setAll(overview);
  }

  @Override
  public void reveal(String rejudgeId) {
    var page = new RejudgePage(session, rejudgeId, () -> getChildren().setAll(overview));
    getChildren().setAll(page);
    page.requestFocus();
  }
}
