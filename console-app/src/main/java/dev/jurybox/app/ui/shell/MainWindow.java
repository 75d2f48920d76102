package dev.jurybox.app.ui.shell;

import dev.jurybox.app.Workstation;
import dev.jurybox.app.ui.alerts.AlertFeed;
import dev.jurybox.app.ui.appearance.Appearance;
import dev.jurybox.app.ui.exam.ExamSetup;
import dev.jurybox.app.ui.kit.Dialogs;
import dev.jurybox.app.ui.kit.FilePicker;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.app.ui.kit.WorkView;
import dev.jurybox.app.ui.portal.PortalReminder;
import dev.jurybox.app.ui.session.Catalogue;
import dev.jurybox.app.ui.session.Desk;
import dev.jurybox.app.ui.session.DisplayLanguage;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Opened;
import dev.jurybox.app.ui.session.Preferences;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.app.ui.similarity.FolderScreen;
import dev.jurybox.app.ui.welcome.WelcomeScreen;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.vigil.Vigil;
import dev.jurybox.engine.host.open.HostRequest;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.concurrent.Task;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The one window: it shows the welcome screen or one contest, under the dialogs. */
public final class MainWindow {
  private static final Texts TEXTS = Texts.beside(MainWindow.class);

  private final Stage stage;
  private final Desk desk;
  private final Work work;
  private final StackPane content = Nodes.styled(new StackPane(), "canvas");
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

  /** Read by {@link #release}, on whichever thread ends the program. */
  private volatile @Nullable Session session;

  /** Closes the last screen that worked without a contest: a review, or an exam's setup. */
  private volatile Runnable closeTool = () -> {};

  private boolean rehearsal;

  public MainWindow(Stage stage, Workstation workstation, HostRequest hosts, FilePicker files) {
    this.stage = stage;
    Dialogs dialogs = new Dialogs(files);
    desk = new Desk(workstation, hosts, new Preferences(workstation.settings()), dialogs);
    work = new Work(dialogs);
    desk.preferences().language().subscribe(DisplayLanguage::apply);
    // Later, as the list that the language was chosen from is still at work.
    desk.preferences().language().subscribe((_, _) -> Platform.runLater(this::reword));
    Scene scene = WindowFrame.dress(stage, content, desk, new WorkView(work), dialogs.layer());
    scene.getStylesheets().addAll(Sheets.beside(Sheets.class));
    scene.getStylesheets().addAll(Sheets.beside(MainWindow.class));
    desk.preferences().theme().subscribe(theme -> theme.applyTo(scene));
    stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, _ -> leave());
    stage.setOnCloseRequest(this::askToQuit);
  }

  public void show(Optional<Opened> first) {
    stage.setTitle(TEXTS.get("window.product"));
    first.ifPresentOrElse(
        opened -> open(TEXTS.get("window.opening"), _ -> opened), this::showWelcome);
    stage.show();
  }

  public Preferences preferences() {
    return desk.preferences();
  }

  /** Empty on the welcome screen. */
  public Optional<Session> session() {
    return Optional.ofNullable(session);
  }

  /** Completes when the window has gone; {@link #release} is still to be called then. */
  public CompletableFuture<?> closed() {
    return closed;
  }

  /** Stops judging and waits for that, so call it off the JavaFX thread. */
  public void release() {
    work.close();
    session().ifPresent(Session::close);
    closeTool.run();
  }

  private void leave() {
    session().ifPresent(Session::leave);
    work.abandon();
    closed.complete(true);
  }

  private void showWelcome() {
    stage.setTitle(TEXTS.get("window.product"));
    WelcomeScreen welcome = new WelcomeScreen(desk, work, this::open, this::review, this::markExam);
    welcome.mouseTransparentProperty().bind(Bindings.isNotEmpty(work.running()));
    content.getChildren().setAll(welcome);
  }

  private void review(Optional<Path> first) {
    var screen = new FolderScreen(desk, work, this::leaveTool);
    closeTool = screen::close;
    content.getChildren().setAll(screen);
    first.ifPresent(screen::open);
  }

  private void markExam() {
    var screen = new ExamSetup(desk, work, this::open, this::leaveTool);
    closeTool = screen::close;
    content.getChildren().setAll(screen);
  }

  private void leaveTool() {
    List.copyOf(work.running()).forEach(Task::cancel);
    work.change(TEXTS.get("close.working"), closeTool);
    showWelcome();
  }

  private void open(String title, Work.Slow<Opened> opening) {
    record Ready(Opened opened, Catalogue catalogue, boolean rehearsal) {}
    if (!work.running().isEmpty()) {
      return;
    }
    if (content.getChildren().isEmpty()) {
      showWelcome();
    }
    work.run(
        title,
        progress -> {
          Opened opened = opening.call(progress);
          return new Ready(
              opened, Catalogue.read(opened.contest()), opened.contest().backups().isRehearsal());
        },
        ready -> {
          rehearsal = ready.rehearsal();
          enter(ready.opened(), ready.catalogue());
        });
  }

  private void enter(Opened opened, Catalogue catalogue) {
    Session entered = new Session(desk, opened.contest(), catalogue);
    session = entered;
    Path place = opened.contest().folder().toAbsolutePath().normalize();
    entered
        .catalogue()
        .map(now -> now.settings().name())
        .subscribe(name -> {
          stage.setTitle(TEXTS.get("window.contest", name));
          desk.preferences().remember(new Preferences.Recent(place, name));
        });
    entered.navigator().setOpener(next -> leaveFor(entered, next));
    if (opened.demo()) {
      DemoPlay.whenHostIsReady(entered);
    } else {
      PortalReminder.watch(entered);
    }
    AlertFeed.start(entered);
    showShell(entered);
  }

  private void showShell(Session open) {
    content
        .getChildren()
        .setAll(new Shell(open, () -> askToClose(open, () -> {})), new WorkView(open.work()));
  }

  /** Makes the screens anew in the new language, and goes back to where it was chosen. */
  private void reword() {
    Session open = session;
    if (open != null && content.getChildren().getFirst() instanceof Shell) {
      open.reword();
      showShell(open);
      open.navigator().show(Navigator.SETTINGS, Navigator.APPEARANCE_SECTION);
    } else {
      showWelcome();
    }
    content.applyCss();
    Platform.runLater(
        () -> content.lookupAll("#" + Appearance.LANGUAGE_ID).forEach(Node::requestFocus));
  }

  /** Whether teams would be left without their judge if this window closed. */
  private boolean isNeeded(Session open) {
    return !rehearsal
        && open.judge().judging().isPresent()
        && Vigil.isLive(
            open.catalogue().getValue().settings().schedule(), open.contest().clock().instant());
  }

  private void askToQuit(WindowEvent request) {
    if (session().filter(this::isNeeded).isPresent()) {
      request.consume();
      desk.dialogs()
          .confirm(
              TEXTS.get("quit.title"),
              TEXTS.get("close.live"),
              TEXTS.get("quit.verb"),
              stage::close);
    }
  }

  private void leaveFor(Session open, Path next) {
    Runnable openNext =
        () ->
            open(
                TEXTS.get("window.opening"),
                _ -> new Opened(Contest.open(next, desk.workstation().clock()), false));
    if (isNeeded(open)) {
      askToClose(open, openNext);
    } else {
      close(open, openNext);
    }
  }

  private void askToClose(Session open, Runnable then) {
    desk.dialogs()
        .confirm(
            TEXTS.get("close.title"),
            TEXTS.get(isNeeded(open) ? "close.live" : "close.message"),
            TEXTS.get("close.verb"),
            () -> close(open, then));
  }

  private void close(Session open, Runnable then) {
    open.leave();
    desk.dialogs().dismissAll();
    showWelcome();
    work.run(
        TEXTS.get("close.working"),
        _ -> {
          // On a thread of its own, so that Cancel can end the wait but not the closing.
          Thread closing = Thread.ofPlatform().start(open::close);
          closing.join();
          return open;
        },
        _ -> {
          session = null;
          Platform.runLater(then);
        });
  }
}
