package dev.jurybox.app.ui.rejudges;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.rejudge.Mark;
import dev.jurybox.contest.rejudge.Rejudge;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The badges of this screen. */
final class Marks {
  private static final Texts TEXTS = Texts.beside(Marks.class);

  private Marks() {}

  static Badge state(Rejudge.State state) {
    String name = TEXTS.name(state);
    return switch (state) {
      case RUNNING -> new Badge(name, Feather.PLAY, Tone.ACCENT);
      case PAUSED -> new Badge(name, Feather.PAUSE, Tone.NEUTRAL);
      case READY -> new Badge(name, Feather.EYE, Tone.WARNING);
      case APPLIED -> new Badge(name, Feather.CHECK, Tone.SUCCESS);
      case UNDONE -> new Badge(name, Feather.ROTATE_CCW, Tone.NEUTRAL);
      case CANCELLED -> new Badge(name, Feather.X, Tone.NEUTRAL);
    };
  }

  /** The verdict, with its score if it has one. */
  static Node of(@Nullable Mark mark) {
    if (mark == null) {
      return Nodes.muted(Formats.NONE);
    }
    Badge badge = Badge.of(mark.verdict());
    if (mark.score() != null) {
      badge.setText(badge.getText() + " " + Formats.score(mark.score()));
    }
    return badge;
  }
}
