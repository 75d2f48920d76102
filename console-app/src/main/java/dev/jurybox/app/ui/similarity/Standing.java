package dev.jurybox.app.ui.similarity;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.similarity.Notes;
import dev.jurybox.plagiarism.review.Decision;
import dev.jurybox.plagiarism.score.Pair;
import java.util.Optional;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The badges that say where a pair stands. Only a reviewer's decision is ever red. */
final class Standing {
  private static final Texts TEXTS = Texts.beside(Standing.class);

  private Standing() {}

  static Badge of(Pair pair, Notes notes) {
    Optional<Decision.Verdict> verdict = notes.on(pair).map(noted -> noted.decision().verdict());
    if (verdict.isPresent()) {
      return notes.settles(pair)
          ? new Badge(TEXTS.name(verdict.get()), icon(verdict.get()), tone(verdict.get()))
          : new Badge(TEXTS.get("standing.outdated"), Feather.REFRESH_CW, Tone.WARNING);
    }
    if (pair.tooShort()) {
      return new Badge(TEXTS.get("standing.short"), Feather.MINUS, Tone.NEUTRAL);
    }
    return pair.isFlagged(notes.threshold())
        ? new Badge(TEXTS.get("standing.flagged"), Feather.FLAG, Tone.ACCENT)
        : new Badge(TEXTS.get("standing.below"), Feather.MINUS, Tone.NEUTRAL);
  }

  static Ikon icon(Decision.Verdict verdict) {
    return switch (verdict) {
      case COPIED -> Feather.COPY;
      case CLEARED -> Feather.CHECK;
      case UNSURE -> Feather.HELP_CIRCLE;
    };
  }

  static Tone tone(Decision.Verdict verdict) {
    return switch (verdict) {
      case COPIED -> Tone.DANGER;
      case CLEARED -> Tone.SUCCESS;
      case UNSURE -> Tone.WARNING;
    };
  }
}
