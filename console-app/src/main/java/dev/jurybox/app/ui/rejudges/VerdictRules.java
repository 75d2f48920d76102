package dev.jurybox.app.ui.rejudges;

import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.problem.ContestProblem;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.contest.submission.SubmissionFilter;
import dev.jurybox.contest.verdict.Hold;
import dev.jurybox.contest.verdict.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The controls for holds and confirmation, and a notice for each thing that waits for the jury. */
final class VerdictRules {
  private static final Texts TEXTS = Texts.beside(VerdictRules.class);

  private record State(
      List<ContestProblem> problems,
      List<Hold> holds,
      boolean confirming,
      int unconfirmed,
      Map<String, Integer> outdated) {}

  private final Session session;
  private final Verdicts verdicts;
  private final CheckBox confirmation = Nodes.rigid(new CheckBox(TEXTS.get("confirm.each")));
  private final MenuButton holdMenu =
      new MenuButton(TEXTS.get("hold.menu"), new FontIcon(Feather.PAUSE));
  private final VBox notices = Nodes.column();
  private final ObjectProperty<State> state = new SimpleObjectProperty<>();

  VerdictRules(Session session, Node view) {
    this.session = session;
    verdicts = session.contest().verdicts();
    confirmation.setId("confirm-each");
    confirmation.setOnAction(_ -> setConfirming(confirmation.isSelected()));
    holdMenu.setId("hold-menu");
    state.subscribe((_, now) -> show(now));
    session.follow(
        view,
        Query.of(session.work(), this::read, state::set),
        Subject.PROBLEM,
        Subject.SETTINGS,
        Subject.REJUDGE,
        Subject.JUDGEMENT,
        Subject.AUDIT);
  }

  Node confirmation() {
    return confirmation;
  }

  Node holdMenu() {
    return holdMenu;
  }

  Node notices() {
    return Nodes.shownWhen(
        Bindings.isNotEmpty(notices.getChildren()), Nodes.scrollingBeyond(240, notices));
  }

  private State read() {
    Contest contest = session.contest();
    return new State(
        contest.problems().list(),
        verdicts.holds().list(),
        verdicts.confirmation().isRequired(),
        contest.submissions().count(SubmissionFilter.ALL.withStatuses(Set.of(Status.UNCONFIRMED))),
        contest.rejudging().candidates().outdated());
  }

  private void show(State now) {
    confirmation.setSelected(now.confirming());
    holdMenu.setDisable(now.problems().isEmpty());
    holdMenu
        .getItems()
        .setAll(now.problems().stream().map(problem -> holdItem(problem, now)).toList());
    List<Banner> banners = new ArrayList<>();
    now.outdated()
        .forEach((problemId, count) ->
            banners.add(
                new Banner(
                    Tone.WARNING,
                    TEXTS.get("outdated", count, name(problemId)),
                    Buttons.plain(
                        TEXTS.get("outdated.fix"),
                        () -> RejudgeForm.openOutdated(session, problemId)))));
    for (Hold hold : now.holds()) {
      banners.add(
          new Banner(
              Tone.WARNING,
              TEXTS.get("hold.notice", name(hold.problemId()), hold.waiting(), hold.reason()),
              Buttons.plain(TEXTS.get("hold.release"), () -> release(hold.problemId()))));
    }
    if (now.unconfirmed() > 0) {
      banners.add(
          new Banner(
              Tone.ACCENT,
              TEXTS.get("confirm.waiting", now.unconfirmed()),
              Buttons.plain(TEXTS.get("confirm.show"), session.navigator()::showUnconfirmed)));
    }
    notices.getChildren().setAll(banners);
  }

  private MenuItem holdItem(ContestProblem problem, State now) {
    boolean held = now.holds().stream().anyMatch(hold -> hold.problemId().equals(problem.id()));
    var item = new CheckMenuItem(problem.label() + " · " + problem.name());
    item.setMnemonicParsing(false);
    item.setSelected(held);
    item.setOnAction(_ -> {
      if (held) {
        release(problem.id());
      } else {
        session
            .work()
            .change(TEXTS.get("hold.working"), () -> verdicts.holds().hold(problem.id(), ""));
      }
    });
    return item;
  }

  private void release(String problemId) {
    session.work().change(TEXTS.get("hold.releasing"), () -> verdicts.holds().release(problemId));
  }

  private void setConfirming(boolean on) {
    Runnable set =
        () ->
            session
                .work()
                .change(TEXTS.get("confirm.each"), () -> verdicts.confirmation().setRequired(on));
    int waiting = state.get() == null ? 0 : state.get().unconfirmed();
    if (on || waiting == 0) {
      set.run();
    } else {
      confirmation.setSelected(true);
      session
          .dialogs()
          .confirm(
              TEXTS.get("confirm.stopTitle"),
              TEXTS.get("confirm.stopMessage", waiting),
              TEXTS.get("confirm.stop"),
              set);
    }
  }

  private String name(String problemId) {
    return session.catalogue().getValue().problem(problemId);
  }
}
