package dev.jurybox.app.ui.rejudges;

import dev.jurybox.app.ui.code.CodeView;
import dev.jurybox.app.ui.code.DiffView;
import dev.jurybox.app.ui.code.Difference;
import dev.jurybox.app.ui.code.Listing;
import dev.jurybox.app.ui.code.StoredText;
import dev.jurybox.app.ui.code.Syntax;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Navigator;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.app.ui.verification.VerificationNotice;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.rejudge.Selection;
import dev.jurybox.contest.warning.SuspectTest;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows a test that several teams fail alike, and offers the ways to put it right. */
public final class SuspectTestDialog {
  private static final Texts TEXTS = Texts.beside(SuspectTestDialog.class);

  private record Evidence(SuspectTest suspect, Listing input, Difference difference) {}

  private SuspectTestDialog() {}

  public static void open(Session session, String problemId) {
    Contest contest = session.contest();
    session
        .work()
        .read(
            () -> SuspectTest.of(contest, problemId).map(suspect -> evidence(contest, suspect)),
            found ->
                found.ifPresentOrElse(
                    evidence -> show(session, evidence),
                    () -> session.dialogs().toast(TEXTS.get("suspect.gone"))));
  }

  private static Evidence evidence(Contest contest, SuspectTest suspect) {
    StoredText answer = StoredText.data(contest.files(), suspect.test().answer());
    return new Evidence(
        suspect,
        StoredText.data(contest.files(), suspect.test().input()).listing(Syntax.PLAIN),
        Difference.between(
            suspect.output().outputStart(),
            suspect.outputIsWhole(),
            answer.text(),
            answer.whole()));
  }

  private static void show(Session session, Evidence evidence) {
    SuspectTest suspect = evidence.suspect();
    String problemId = suspect.version().problemId();
    String test = suspect.test().name();
    var difference = new DiffView();
    difference.show(evidence.difference());
    Button hold = Buttons.plain(TEXTS.get("suspect.hold"), Feather.PAUSE, () -> {});
    hold.setOnAction(_ -> {
      hold.setDisable(true);
      String reason = TEXTS.get("suspect.holdReason", test);
      session
          .work()
          .change(
              TEXTS.get("hold.working"),
              () -> session.contest().verdicts().holds().hold(problemId, reason));
    });
    Runnable showProblem =
        () -> {
          session.dialogs().dismissAll();
          session.navigator().show(Navigator.PROBLEMS, problemId);
        };
    VBox content =
        Nodes.styled(
            Nodes.column(
                Nodes.paragraph(
                    TEXTS.get(
                        "suspect.message",
                        suspect.agreement().teams(),
                        suspect.agreement().solvers())),
                Nodes.styled(
                    new Card(TEXTS.get("suspect.input"), new CodeView(evidence.input())),
                    "suspect-data"),
                Nodes.styled(new Card(difference), "suspect-data"),
                VerificationNotice.of(session, problemId),
                Nodes.row(
                    hold,
                    Buttons.plain(TEXTS.get("suspect.problem"), Feather.ARROW_RIGHT, showProblem))),
            "suspect");
    content.getStylesheets().addAll(Sheets.beside(SuspectTestDialog.class));
    String title =
        TEXTS.get("suspect.title", test, session.catalogue().getValue().problem(problemId));
    if (suspect.canAdoptOutput()) {
      session
          .dialogs()
          .form(
              title,
              content,
              TEXTS.get("suspect.adopt"),
              new SimpleBooleanProperty(true),
              () -> adopt(session, suspect));
    } else {
      session.dialogs().show(title, content);
    }
  }

  private static void adopt(Session session, SuspectTest suspect) {
    session
        .work()
        .run(
            TEXTS.get("suspect.working"),
            _ -> {
              suspect.adoptOutput(session.contest());
              return Selection.outdatedOf(suspect.version().problemId());
            },
            affected ->
                RejudgeForm.open(
                    session, affected, TEXTS.get("suspect.reason", suspect.test().name())));
  }
}
