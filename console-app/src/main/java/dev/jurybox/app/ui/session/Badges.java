package dev.jurybox.app.ui.session;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.submission.Status;
import dev.jurybox.contest.submission.SubmissionRow;
import dev.jurybox.engine.Verdict;
import org.kordamp.ikonli.feather.Feather;

/** How far a submission has come, or how it ended. */
public final class Badges {
  private static final Texts TEXTS = Texts.beside(Badges.class);

  private Badges() {}

  public static Badge of(SubmissionRow row) {
    Verdict verdict = row.verdict();
    if (row.ignored()) {
      String text =
          verdict == null
              ? TEXTS.get("ignored")
              : TEXTS.get("stateAndVerdict", TEXTS.get("ignored"), verdict);
      return new Badge(text, Feather.SLASH, Tone.NEUTRAL);
    }
    if (row.withheld() != null) {
      Badge badge = of(row.status());
      badge.setText(TEXTS.get("stateAndVerdict", badge.getText(), row.withheld().verdict()));
      return badge;
    }
    return row.status() == Status.DONE && verdict != null
        ? Badge.spelledOut(verdict)
        : of(row.status());
  }

  public static Badge of(Status status) {
    return switch (status) {
      case QUEUED -> new Badge(name(status), Feather.MORE_HORIZONTAL, Tone.NEUTRAL);
      case COMPILING -> new Badge(name(status), Feather.SETTINGS, Tone.ACCENT);
      case RUNNING -> new Badge(name(status), Feather.PLAY, Tone.ACCENT);
      case CHECKING -> new Badge(name(status), Feather.SEARCH, Tone.ACCENT);
      case HELD -> new Badge(name(status), Feather.PAUSE, Tone.WARNING);
      case UNCONFIRMED -> new Badge(name(status), Feather.HELP_CIRCLE, Tone.WARNING);
      case DONE -> new Badge(name(status), Feather.FLAG, Tone.NEUTRAL);
    };
  }

  public static String name(Status status) {
    return TEXTS.name(status);
  }
}
