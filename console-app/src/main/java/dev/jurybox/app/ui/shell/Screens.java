package dev.jurybox.app.ui.shell;

import dev.jurybox.app.ui.balloons.BalloonsScreen;
import dev.jurybox.app.ui.clarifications.ClarificationsScreen;
import dev.jurybox.app.ui.exam.MarksScreen;
import dev.jurybox.app.ui.hosts.HostsScreen;
import dev.jurybox.app.ui.live.LiveScreen;
import dev.jurybox.app.ui.matches.MatchesScreen;
import dev.jurybox.app.ui.portal.PortalScreen;
import dev.jurybox.app.ui.problems.ProblemsScreen;
import dev.jurybox.app.ui.rejudges.RejudgesScreen;
import dev.jurybox.app.ui.scoreboard.ScoreboardScreen;
import dev.jurybox.app.ui.session.Catalogue;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.settings.SettingsScreen;
import dev.jurybox.app.ui.similarity.SimilarityScreen;
import dev.jurybox.app.ui.submissions.SubmissionsScreen;
import dev.jurybox.app.ui.teams.TeamsScreen;
import dev.jurybox.app.ui.training.ProgressScreen;
import java.util.List;
import java.util.stream.Stream;

/** Every screen, one a line, in the order of the sidebar. */
final class Screens {
  private static final List<Screen> CONTEST =
      List.of(
          LiveScreen.SCREEN,
          // Keeps one screen a line.
          SubmissionsScreen.SCREEN,
          HostsScreen.SCREEN,
          RejudgesScreen.SCREEN,
          SimilarityScreen.SCREEN,
          ScoreboardScreen.SCREEN,
          ProblemsScreen.SCREEN,
          TeamsScreen.SCREEN,
          PortalScreen.SCREEN,
          ClarificationsScreen.SCREEN,
          BalloonsScreen.SCREEN,
          MatchesScreen.SCREEN,
          ProgressScreen.SCREEN,
          SettingsScreen.SCREEN);

  /** An exam is over before it gets here, so it has nothing to ask, announce or deliver. */
  private static final List<Screen> EXAM =
      List.of(
          MarksScreen.SCREEN,
          LiveScreen.SCREEN,
          SubmissionsScreen.SCREEN,
          HostsScreen.SCREEN,
          RejudgesScreen.SCREEN,
          SimilarityScreen.SCREEN,
          ScoreboardScreen.SCREEN,
          ProblemsScreen.SCREEN,
          TeamsScreen.SCREEN,
          SettingsScreen.SCREEN);

  private Screens() {}

  /** Those in the sidebar. */
  static List<Screen> of(Catalogue catalogue) {
    return catalogue.exam() ? EXAM : CONTEST;
  }

  /** Any screen, as a button may lead to one that the sidebar leaves out. */
  static Screen named(String id) {
    return Stream.concat(CONTEST.stream(), EXAM.stream())
        .filter(each -> each.id().equals(id))
        .findFirst()
        .orElseThrow();
  }
}
