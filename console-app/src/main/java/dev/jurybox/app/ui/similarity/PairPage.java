package dev.jurybox.app.ui.similarity;

import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Page;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.contest.similarity.Notes;
import dev.jurybox.plagiarism.review.Decision;
import dev.jurybox.plagiarism.score.Pair;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One pair: its evidence, its two sources and the decision, all within reach of the keyboard. */
final class PairPage extends Page {
  private static final Texts TEXTS = Texts.beside(PairPage.class);
  private static final int LINES_A_PAGE = 12;

  private record Asked(Walk walk, boolean hidden) {
    Opening open() {
      return Opening.of(walk.pair(), new Wording(walk.compared(), hidden));
    }
  }

  private final ReviewModel model;
  private final SideBySide code;
  private final EvidenceView evidence;
  private final DecisionBar decision;
  private final Label position = Nodes.rigid(Nodes.muted(""));
  private final StackPane standing = new StackPane();
  private final VBox notice = new VBox();
  private final SplitPane body;
  private final Query opening;
  private @Nullable Walk walk;

  PairPage(ReviewModel model, Optional<Navigator> navigator, Consumer<Pair> back) {
    super(TEXTS.get("pair.title"));
    this.model = model;
    setId("similarity-pair");
    code = new SideBySide(model.desk.workstation().clock(), navigator);
    evidence = new EvidenceView(code);
    decision = new DecisionBar(model, this::requestFocus);
    opening =
        Query.of(
            model.work,
            () -> new Asked(walk(), model.notes.get().hideNames()),
            Asked::open,
            this::draw);
    addBack(
        TEXTS.get("pair.back"),
        () -> {
          decision.saveNote();
          back.accept(walk().pair());
        });
    addActions(
        standing,
        Buttons.icon(TEXTS.get("pair.previous"), Feather.CHEVRON_LEFT, () -> step(-1)),
        position,
        Buttons.icon(TEXTS.get("pair.next"), Feather.CHEVRON_RIGHT, () -> step(1)),
        new HideNames(model),
        Buttons.icon(
            TEXTS.get("export.pair"),
            Feather.PRINTER,
            () -> ExportMenu.saveReportOn(model, walk())));
    body = new SplitPane(evidence, code);
    body.setOrientation(Orientation.VERTICAL);
    body.setDividerPositions(0.31);
    body.setMinHeight(0);
    var linked = Nodes.rigid(new CheckBox(TEXTS.get("pair.linked")));
    linked.selectedProperty().bindBidirectional(code.linked);
    Node legend =
        Nodes.styled(
            Nodes.row(
                Nodes.muted(TEXTS.get("pair.legend")),
                Nodes.spacer(),
                Nodes.rigid(Nodes.muted(TEXTS.get("pair.keys")))),
            "pair-legend");
    getChildren().addAll(notice, Nodes.grow(body), Nodes.row(Nodes.grow(decision), linked), legend);
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    addEventFilter(KeyEvent.KEY_RELEASED, this::released);
    model.notes.subscribe((old, now) -> {
      if (walk != null) {
        showStanding();
        if (old.hideNames() != now.hideNames()) {
          show(walk());
        }
      }
    });
  }

  /** The code is blank, and no decision is taken, until it is that of this pair. */
  void show(Walk next) {
    walk = next;
    Wording wording = model.wording(next.compared());
    subtitleProperty()
        .set(wording.authors(next.pair()) + " · " + wording.problem(next.pair().problem()));
    position.setText(TEXTS.get("pair.position", next.index() + 1, next.pairs().size()));
    decision.show(next.pair());
    showStanding();
    requestFocus();
    setReady(false);
    opening.request();
  }

  private void draw(Opening opened) {
    evidence.show(opened, model.notes.get().threshold());
    code.show(opened);
    setReady(true);
  }

  private void setReady(boolean ready) {
    body.setVisible(ready);
    decision.setDisable(!ready);
  }

  private void showStanding() {
    Notes notes = model.notes.get();
    Pair pair = walk().pair();
    standing.getChildren().setAll(Standing.of(pair, notes));
    notice
        .getChildren()
        .setAll(
            notes
                .on(pair)
                .filter(noted -> !noted.isAbout(pair))
                .map(noted ->
                    new Banner(
                        Tone.WARNING,
                        TEXTS.get("pair.outdated", TEXTS.name(noted.decision().verdict()))))
                .stream()
                .toList());
    Nodes.setShown(notice, !notice.getChildren().isEmpty());
  }

  private void step(int by) {
    Walk next = walk().step(by);
    if (next.index() != walk().index()) {
      show(next);
    }
  }

  private Walk walk() {
    return Objects.requireNonNull(walk);
  }

  private boolean isCommand(KeyEvent key) {
    return !decision.isNote(key.getTarget())
        && !key.isShortcutDown()
        && !key.isAltDown()
        && !key.isControlDown();
  }

  private void pressed(KeyEvent key) {
    if (!isCommand(key)) {
      return;
    }
    Decision.Verdict verdict = DecisionBar.KEYS.get(key.getCode());
    switch (key.getCode()) {
      case J -> step(1);
      case K -> step(-1);
      case R -> code.stepRegion(key.isShiftDown() ? -1 : 1);
      case H -> model.hideNames(!model.notes.get().hideNames());
      case DOWN -> code.scrollBy(1);
      case UP -> code.scrollBy(-1);
      case PAGE_DOWN -> code.scrollBy(LINES_A_PAGE);
      case PAGE_UP -> code.scrollBy(-LINES_A_PAGE);
      case DELETE, BACK_SPACE -> {
        if (!decision.isDisabled()) {
          decision.withdraw();
        }
      }
      default -> {
        if (verdict == null || decision.isDisabled()) {
          return;
        }
        decision.decide(verdict);
      }
    }
    key.consume();
  }

  /** On release, or the letter would be typed into the note. */
  private void released(KeyEvent key) {
    if (key.getCode() == KeyCode.N && isCommand(key)) {
      decision.editNote();
    }
  }
}
