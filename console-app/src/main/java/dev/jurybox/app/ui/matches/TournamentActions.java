package dev.jurybox.app.ui.matches;

import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.tournament.Game;
import dev.jurybox.contest.tournament.Organiser;
import java.util.Set;
import java.util.function.Consumer;

/** What the jury can do to a tournament. */
record TournamentActions(Session session) {
  private static final Texts TEXTS = Texts.beside(TournamentActions.class);

  void stop(Shown shown) {
    session
        .dialogs()
        .confirm(
            TEXTS.get("stop.title"),
            TEXTS.get("stop.message", shown.tournament().unfinished()),
            TEXTS.get("stop.verb"),
            () -> change(organiser -> organiser.stop(shown.tournament().id())));
  }

  void rejudgeAll(Shown shown) {
    session
        .dialogs()
        .confirm(
            TEXTS.get("rejudge.title"),
            TEXTS.get("rejudge.message", shown.games().size()),
            TEXTS.get("rejudge.verb"),
            () -> rejudge(shown.tournament().id(), Organiser.Scope.ALL));
  }

  void rejudge(String id, Organiser.Scope scope) {
    change(organiser -> organiser.rejudge(id, scope));
  }

  void rejudge(Game game) {
    change(organiser -> organiser.rejudge(game.tournamentId(), Set.of(game.id())));
  }

  void undo(String id) {
    change(organiser -> organiser.undoRejudge(id));
  }

  private void change(Consumer<Organiser> change) {
    session
        .work()
        .change(TEXTS.get("changing"), () -> change.accept(session.contest().organiser()));
  }
}
