package dev.jurybox.app.ui.submissions;

import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.submission.Status;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The list of submissions, or the one that was opened from it. */
public final class SubmissionsScreen extends StackPane implements Screen.Revealing {
  private static final Texts TEXTS = Texts.beside(SubmissionsScreen.class);

  public static final Screen SCREEN =
      new Screen(
          Navigator.SUBMISSIONS, () -> TEXTS.get("title"), Feather.INBOX, SubmissionsScreen::new);

  private final Session session;
  private final ListPage list;

  private SubmissionsScreen(Session session) {
    this.session = session;
    list = new ListPage(session, this::reveal);
    getChildren().setAll(list);
  }

  @Override
  public void reveal(String submissionId) {
    if (submissionId.equals(Navigator.UNCONFIRMED)) {
      list.showOnly(Status.UNCONFIRMED);
      showList();
      return;
    }
    DetailPage detail = new DetailPage(session, submissionId, this::showList);
    getChildren().setAll(detail);
    detail.requestFocus();
  }

  private void showList() {
    getChildren().setAll(list);
    list.focusTable();
  }
}
