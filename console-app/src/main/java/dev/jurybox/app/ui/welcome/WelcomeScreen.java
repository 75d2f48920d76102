package dev.jurybox.app.ui.welcome;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.Workstation;
import dev.jurybox.app.ui.appearance.Appearance;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.DropZone;
import dev.jurybox.app.ui.kit.Logo;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.app.ui.session.Desk;
import dev.jurybox.app.ui.session.Opened;
import dev.jurybox.app.ui.session.Preferences;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.backup.BackupFolder;
import dev.jurybox.contest.demo.Demo;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The ways to a contest, and to a review without one. */
public final class WelcomeScreen extends StackPane {
  /** Makes or opens a contest in the background, and then shows it. */
  @FunctionalInterface
  public interface Opener {
    void open(String title, Work.Slow<Opened> opening);
  }

  private static final Texts TEXTS = Texts.beside(WelcomeScreen.class);

  private final Desk desk;
  private final Opener opener;
  private final Work work;
  private List<Path> recentFolders = List.of();

  /** {@code review} looks for copied code in a folder or zip, and asks for one if it gets none. */
  public WelcomeScreen(
      Desk desk, Work work, Opener opener, Consumer<Optional<Path>> review, Runnable markExam) {
    this.desk = desk;
    this.opener = opener;
    this.work = work;
    setId("welcome");
    getStylesheets().addAll(Sheets.beside(WelcomeScreen.class));
    Label product = Nodes.label(TEXTS.get("product"), "welcome-product");
    product.setGraphic(new Logo());
    HBox ways =
        Nodes.evenly(
            Nodes.styled(
                way(
                    "demo",
                    Feather.PLAY,
                    TEXTS.get("demo.title"),
                    TEXTS.get("demo.hint"),
                    this::playDemo),
                "suggested"),
            way(
                "new",
                Feather.PLUS,
                TEXTS.get("new.title"),
                TEXTS.get("new.hint"),
                () -> new NewContestForm(desk, opener).show(recentFolders)),
            way(
                "open",
                Feather.FOLDER,
                TEXTS.get("open.title"),
                TEXTS.get("open.hint"),
                this::chooseFolder),
            way(
                "exam",
                Feather.CHECK_SQUARE,
                TEXTS.get("exam.title"),
                TEXTS.get("exam.hint"),
                markExam),
            way(
                "similarity",
                Feather.COPY,
                TEXTS.get("similarity.title"),
                TEXTS.get("similarity.hint"),
                () -> review.accept(Optional.empty())));
    VBox body =
        Nodes.styled(
            new VBox(product, Nodes.label(TEXTS.get("tagline"), "welcome-tagline"), ways),
            "welcome-body");
    work.read(
        () ->
            desk.preferences().recent().stream()
                .filter(recent -> Contest.isContest(recent.folder()))
                .toList(),
        recent -> {
          recentFolders = recent.stream().map(Preferences.Recent::folder).toList();
          if (!recent.isEmpty()) {
            body.getChildren()
                .add(
                    new Card(
                        TEXTS.get("recent"),
                        Nodes.scrolling(
                            new VBox(
                                recent.stream().map(this::recentEntry).toArray(Node[]::new)))));
          }
        });
    Node appearance = Appearance.bar(desk.preferences());
    StackPane.setAlignment(appearance, Pos.TOP_RIGHT);
    DropZone.accept(
        this,
        paths -> {
          Path dropped = paths.getFirst();
          work.read(
              () -> Contest.isContest(dropped),
              contest -> {
                if (contest) {
                  open(dropped);
                } else {
                  review.accept(Optional.of(dropped));
                }
              });
        });
    Button takeOver =
        Buttons.plain(TEXTS.get("takeover.title"), Feather.LIFE_BUOY, this::chooseBackup);
    takeOver.setId("welcome-takeover");
    StackPane.setAlignment(takeOver, Pos.TOP_LEFT);
    getChildren().addAll(body, Nodes.styled(takeOver, Styles.FLAT), appearance);
  }

  private void playDemo() {
    Workstation workstation = desk.workstation();
    opener.open(
        TEXTS.get("demo.working"),
        progress ->
            new Opened(
                Demo.create(Demo.freshFolder(workstation.cache()), workstation.clock(), progress),
                true));
  }

  private void chooseFolder() {
    desk.dialogs().files().openFolder(TEXTS.get("open.choose")).ifPresent(this::open);
  }

  private void chooseBackup() {
    desk.dialogs().files().openFolder(TEXTS.get("takeover.choose")).ifPresent(this::offerTakeover);
  }

  private void offerTakeover(Path place) {
    work.run(
        TEXTS.get("takeover.reading"),
        _ -> BackupFolder.requireIn(place).stream().map(TakeoverForm.Found::of).toList(),
        found -> TakeoverForm.show(desk, opener, found));
  }

  private void open(Path folder) {
    work.read(
        () -> BackupFolder.isBackup(folder),
        backup -> {
          if (backup) {
            offerTakeover(folder);
          } else {
            opener.open(
                TEXTS.get("open.working"),
                _ -> new Opened(Contest.open(folder, desk.workstation().clock()), false));
          }
        });
  }

  private static Button way(String id, Ikon icon, String title, String hint, Runnable action) {
    Button button = Buttons.plain("", action);
    button.setId("welcome-" + id);
    button.setAccessibleText(title);
    button.getStyleClass().setAll("way");
    VBox words =
        new VBox(
            Nodes.styled(new StackPane(new FontIcon(icon)), "way-icon"),
            Nodes.label(title, "way-title"),
            Nodes.paragraph(hint, Styles.TEXT_MUTED));
    button.setGraphic(Nodes.styled(words, "way-words"));
    button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    return button;
  }

  private Node recentEntry(Preferences.Recent recent) {
    Label folder = Nodes.muted(recent.folder().toString());
    folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    Button button = Buttons.plain("", () -> open(recent.folder()));
    button.setGraphic(
        Nodes.row(
            new FontIcon(Feather.AWARD),
            Nodes.label(recent.name(), "recent-name"),
            Nodes.spacer(),
            folder));
    button.setAccessibleText(recent.name());
    button.getStyleClass().setAll("recent");
    button.setMinWidth(0);
    button.setMaxWidth(Double.MAX_VALUE);
    return button;
  }
}
