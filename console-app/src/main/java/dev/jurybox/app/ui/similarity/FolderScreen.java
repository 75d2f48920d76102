package dev.jurybox.app.ui.similarity;

import dev.jurybox.app.Workstation;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.DropZone;
import dev.jurybox.app.ui.kit.FilePicker;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Work;
import dev.jurybox.app.ui.session.Desk;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.similarity.Review;
import dev.jurybox.engine.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.slf4j.LoggerFactory;

/** Reviews a folder or zip, with no contest and no judge host. */
public final class FolderScreen extends StackPane implements AutoCloseable {
  private static final Texts TEXTS = Texts.beside(FolderScreen.class);

  private final Desk desk;
  private final Work work;
  private final Runnable leave;
  private final Queue<AutoCloseable> owned = new ConcurrentLinkedQueue<>();

  public FolderScreen(Desk desk, Work work, Runnable leave) {
    this.desk = desk;
    this.work = work;
    this.leave = leave;
    setId(Navigator.SIMILARITY);
    setMinSize(0, 0);
    getChildren().add(new Invitation());
  }

  public void open(Path path) {
    if (!work.running().isEmpty()) {
      return;
    }
    Workstation workstation = desk.workstation();
    work.run(
        TEXTS.get("folder.working"),
        progress -> {
          if (Contest.isContest(path)) {
            throw new BadInputException(TEXTS.get("folder.isContest", path));
          }
          return Review.ofFolder(
              path, workstation.settings(), workstation.clock(), Wording.steps(progress));
        },
        this::show);
  }

  /** Waits for the last decisions to be written, so call it off the JavaFX thread. */
  @Override
  public void close() {
    for (AutoCloseable resource; (resource = owned.poll()) != null; ) {
      try {
        resource.close();
      } catch (Exception e) {
        LoggerFactory.getLogger(FolderScreen.class).warn("A part of the review did not close", e);
      }
    }
  }

  private void show(Review review) {
    var model = new ReviewModel(review, desk, work);
    owned.addAll(List.of(model, review));

    getChildren().setAll(new SimilarityScreen(model, Optional.of(leave), Optional.empty()));
  }

  private final class Invitation extends Page {
    Invitation() {
      super(TEXTS.get("folder.title"));
      addBack(TEXTS.get("folder.back"), leave);
      FilePicker files = desk.dialogs().files();
      String title = TEXTS.get("folder.choose");
      getChildren()
          .add(
              Nodes.grow(
                  Nodes.styled(
                      new DropZone(
                          TEXTS.get("folder.drop"),
                          paths -> open(paths.getFirst()),
                          Buttons.plain(
                              TEXTS.get("choose.folder"),
                              Feather.FOLDER,
                              () -> files.openFolder(title).ifPresent(FolderScreen.this::open)),
                          Buttons.plain(
                              TEXTS.get("choose.zip"),
                              Feather.PACKAGE,
                              () ->
                                  files.openFiles(title, "*.zip").stream()
                                      .findFirst()
                                      .ifPresent(FolderScreen.this::open))),
                      "large")));
    }
  }
}
