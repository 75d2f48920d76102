package dev.jurybox.app.ui.submissions;

import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.rejudges.RejudgeForm;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.rejudge.Selection;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.contest.verdict.Verdicts;
import dev.jurybox.engine.Verdict;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** What a judge can do to submissions, each asking for what it needs. */
final class JuryActions {
  private static final Texts TEXTS = Texts.beside(JuryActions.class);

  private final Session session;
  private final Verdicts verdicts;

  JuryActions(Session session) {
    this.session = session;
    verdicts = session.contest().verdicts();
  }

  void rejudge(Set<String> ids) {
    RejudgeForm.open(session, Selection.ofSubmissions(ids), "");
  }

  void confirm(Collection<String> ids) {
    session.work().change(TEXTS.get("jury.confirm"), () -> verdicts.confirmation().confirm(ids));
  }

  void ignore(Set<String> ids) {
    TextField reason = reasonField();
    session
        .dialogs()
        .form(
            TEXTS.get("ignore.title", ids.size()),
            Nodes.column(
                Nodes.paragraph(TEXTS.get("ignore.message")),
                new Fields().with(TEXTS.get("jury.reason"), reason)),
            TEXTS.get("jury.ignore"),
            reason.textProperty().map(text -> !text.isBlank()),
            () -> setIgnored(ids, true, reason.getText()));
  }

  void unignore(Set<String> ids) {
    setIgnored(ids, false, "");
  }

  void override(SubmissionRow row) {
    session.work().read(() -> verdicts.rulings().isScored(row), scored -> askOverride(row, scored));
  }

  private void askOverride(SubmissionRow row, boolean scored) {
    TextField reason = reasonField();
    var score = new TextField(row.score() == null ? "" : row.score().toPlainString());
    score.setId("override-score");
    ComboBox<Verdict> verdict =
        Choices.of(
            FXCollections.observableArrayList(EnumSet.complementOf(EnumSet.of(Verdict.JE))),
            Formats::verdict);
    verdict.setId("override-verdict");
    verdict.setValue(row.verdict() == Verdict.AC ? Verdict.WA : Verdict.AC);
    Fields fields =
        new Fields().with(TEXTS.get("jury.reason"), reason).with(TEXTS.get("verdict"), verdict);
    if (scored) {
      fields.with(TEXTS.get("score"), score);
    }
    session
        .dialogs()
        .form(
            TEXTS.get("override.title", row.id()),
            Nodes.column(Nodes.paragraph(TEXTS.get("override.message")), fields),
            TEXTS.get("jury.override"),
            Bindings.createBooleanBinding(
                () ->
                    !reason.getText().isBlank()
                        && (!scored || score.getText().strip().matches("-?[0-9]+([.,][0-9]+)?")),
                reason.textProperty(),
                score.textProperty()),
            () ->
                setVerdict(
                    row,
                    verdict.getValue(),
                    scored ? new BigDecimal(score.getText().strip().replace(',', '.')) : null,
                    reason.getText()));
  }

  private void setVerdict(
      SubmissionRow row, Verdict verdict, @Nullable BigDecimal score, String reason) {
    session
        .work()
        .change(
            TEXTS.get("jury.override"),
            () -> verdicts.rulings().override(row.id(), verdict, score, reason));
  }

  private void setIgnored(Set<String> ids, boolean ignored, String reason) {
    session
        .work()
        .change(
            TEXTS.get(ignored ? "jury.ignore" : "jury.unignore"),
            () -> verdicts.rulings().setIgnored(ids, ignored, reason));
  }

  private static TextField reasonField() {
    var field = new TextField();
    field.setId("jury-reason");
    field.setPromptText(TEXTS.get("jury.reasonPrompt"));
    return field;
  }
}
