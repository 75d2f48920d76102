package dev.jurybox.app.ui.training;

import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Tabs;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.training.ProgressBook;
import javafx.scene.control.Tab;
import org.kordamp.ikonli.feather.Feather;

/** How each pupil is getting on, and what the class finds hard. */
public final class ProgressScreen extends Page {
  private static final Texts TEXTS = Texts.beside(ProgressScreen.class);

  public static final Screen SCREEN =
      new Screen("progress", () -> TEXTS.get("title"), Feather.TRENDING_UP, ProgressScreen::new);

  private ProgressScreen(Session session) {
    super(TEXTS.get("title"));
    var book = new ProgressBook(session.contest());
    var pupils = new PupilsView(session.contest().clock());
    var problems = new ProblemsView();
    Subject[] subjects = {Subject.SUBMISSION, Subject.PROBLEM, Subject.TEAM, Subject.SETTINGS};
    session.follow(pupils, Query.of(session.work(), book::pupils, pupils::show), subjects);
    session.follow(problems, Query.of(session.work(), book::problems, problems::show), subjects);
    var tabs =
        Tabs.onCanvas(
            new Tab(TEXTS.get("pupils"), pupils), new Tab(TEXTS.get("problems"), problems));
    tabs.setId("progress-tabs");
    addActions(PickForm.button(session));
    getChildren().add(Nodes.grow(tabs));
  }
}
