package dev.jurybox.app.ui.exam;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.EmptyState;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Tables;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.exam.Lookalike;
import dev.jurybox.contest.exam.Mark;
import dev.jurybox.contest.handin.Doubt;
import dev.jurybox.contest.judgement.JudgementRecord;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.engine.Verdict;
import dev.jurybox.engine.judge.Judgement;
import dev.jurybox.engine.judge.TestResult;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;

/** The chosen cell: why its mark is what it is, and each of its tests. */
final class MarkDetail extends StackPane {
  private static final Texts TEXTS = Texts.beside(MarkDetail.class);

  private record Cell(Mark mark, List<Lookalike> flags) {}

  private record Detail(Cell cell, Optional<Judgement> result) {}

  private final MarksModel model;
  private Optional<Detail> current = Optional.empty();

  MarkDetail(MarksModel model) {
    this.model = model;
    setId("mark-detail");
    showNone();
    Query query =
        Query.of(
            model.session.work(),
            this::chosenCell,
            cell -> cell.map(this::read),
            detail -> {
              if (!detail.equals(current)) {
                current = detail;
                detail.ifPresentOrElse(this::show, this::showNone);
              }
            });
    model.shown.subscribe(query::request);
    model.chosen.subscribe(query::request);
  }

  private Optional<Cell> chosenCell() {
    MarksModel.Shown shown = model.shown.get();
    return shown.marks().all().stream()
        .filter(mark -> model.chosen.get().equals(Optional.of(MarksModel.Place.of(mark))))
        .findFirst()
        .map(mark -> new Cell(mark, shown.flagsOn(mark)));
  }

  private Detail read(Cell cell) {
    return new Detail(
        cell,
        Optional.ofNullable(cell.mark().submission())
            .map(SubmissionRow::judgementId)
            .flatMap(model.session.contest().judgements()::find)
            .map(JudgementRecord::result));
  }

  private void showNone() {
    getChildren()
        .setAll(
            new Card(
                new EmptyState(
                    Feather.MOUSE_POINTER,
                    TEXTS.get("detail.none"),
                    TEXTS.get("detail.noneHint"))));
  }

  private void show(Detail detail) {
    Mark mark = detail.cell().mark();
    Session session = model.session;
    VBox facts = Card.padded();
    Doubt doubt = mark.answer().doubt();
    if (doubt != null) {
      var choice = AnswerChoice.of(mark.answer(), path -> model.choose(mark, path));
      choice.setId("mark-choice");
      facts
          .getChildren()
          .addAll(
              new Banner(
                  Tone.WARNING,
                  TEXTS.get("detail.doubt", TEXTS.name(doubt), mark.answer().paths())),
              Nodes.row(
                  Nodes.grow(choice),
                  AnswerChoice.viewer(
                      mark.pupil(),
                      mark.answer(),
                      session.contest().files(),
                      session.work(),
                      session.dialogs())));
    } else {
      facts
          .getChildren()
          .add(
              Nodes.paragraph(
                  Objects.toString(mark.answer().chosen(), TEXTS.get("detail.nothing")),
                  Styles.TEXT_MUTED));
    }
    mark.slips()
        .forEach(slip -> facts.getChildren().add(new Banner(Tone.ACCENT, TEXTS.name(slip))));
    if (!detail.cell().flags().isEmpty()) {
      facts.getChildren().add(flagged(detail.cell().flags()));
    }
    SubmissionRow row = mark.submission();
    if (row != null) {
      Button again =
          Buttons.plain(
              TEXTS.get("again"),
              Feather.REFRESH_CW,
              () ->
                  model.markAgain(
                      each -> MarksModel.Place.of(each).equals(MarksModel.Place.of(mark))));
      again.setId("mark-again");
      facts
          .getChildren()
          .add(
              Nodes.row(
                  again,
                  Buttons.plain(
                      TEXTS.get("detail.open"),
                      Feather.CODE,
                      () -> session.navigator().showSubmission(row.id()))));
    }
    VBox body = new VBox(facts);
    detail
        .result()
        .ifPresent(result ->
            body.getChildren()
                .add(
                    Nodes.grow(
                        result.tests().isEmpty() || result.verdict() == Verdict.JE
                            ? message(result)
                            : tests(result))));
    Verdict verdict = mark.verdict();
    getChildren()
        .setAll(
            new Card(
                StringUtils.abbreviate(mark.pupil(), 22) + " · " + mark.problem(),
                body,
                verdict == null ? new Region() : Badge.of(verdict)));
  }

  /** The closest comes first in {@code flags}. */
  private Node flagged(List<Lookalike> flags) {
    Lookalike closest = flags.getFirst();
    Button compare =
        Buttons.plain(
            TEXTS.get("detail.compare"),
            () ->
                model
                    .session
                    .navigator()
                    .showPair(closest.problem(), closest.pupil(), closest.other()));
    compare.setId("mark-compare");
    String others = flags.stream().map(Lookalike::other).limit(5).collect(Collectors.joining(", "));
    return new Banner(Tone.DANGER, TEXTS.get("detail.similar", others), compare);
  }

  private static Node message(Judgement result) {
    var text =
        Nodes.styled(
            new TextArea(
                (Phrases.translate(result.message()) + "\n" + result.compilerOutput()).strip()),
            "mono");
    text.setEditable(false);
    text.setWrapText(true);
    text.setMinHeight(0);
    return text;
  }

  private static Node tests(Judgement result) {
    return Tables.<TestResult>of(
        FXCollections.observableArrayList(result.tests()),
        new Region(),
        List.of(
            Tables.wide(Tables.<TestResult>text(TEXTS.get("detail.test"), 100, TestResult::name)),
            Tables.<TestResult>node(
                TEXTS.get("detail.verdict"), 82, test -> Badge.of(test.verdict())),
            Tables.<TestResult>number(
                TEXTS.get("detail.time"), 74, test -> Formats.duration(test.cpu())),
            Tables.<TestResult>number(
                TEXTS.get("terms.points"), 66, test -> Formats.score(test.score()))));
  }
}
