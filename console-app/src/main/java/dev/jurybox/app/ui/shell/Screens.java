package dev.jurybox.app.ui.shell;

import dev.jurybox.app.ui.balloons.BalloonsScreen;
import dev.jurybox.app.ui.clarifications.ClarificationsScreen;
import dev.jurybox.app.ui.hosts.HostsScreen;
import dev.jurybox.app.ui.live.LiveScreen;
import dev.jurybox.app.ui.matches.MatchesScreen;
import dev.jurybox.app.ui.problems.ProblemsScreen;
import dev.jurybox.app.ui.rejudges.RejudgesScreen;
import dev.jurybox.app.ui.scoreboard.ScoreboardScreen;
import dev.jurybox.app.ui.session.Screen;
import dev.jurybox.app.ui.settings.SettingsScreen;
import dev.jurybox.app.ui.similarity.SimilarityScreen;
import dev.jurybox.app.ui.submissions.SubmissionsScreen;
import dev.jurybox.app.ui.teams.TeamsScreen;
import java.util.List;

/** Every screen, one a line, in the order of the sidebar. */
final class Screens {
  static final List<Screen> ALL =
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
          ClarificationsScreen.SCREEN,
          BalloonsScreen.SCREEN,
          MatchesScreen.SCREEN,
          SettingsScreen.SCREEN);

  private Screens() {}
}
