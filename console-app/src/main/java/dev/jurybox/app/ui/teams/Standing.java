package dev.jurybox.app.ui.teams;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.contest.team.Registration;
import java.util.List;
import java.util.stream.Stream;

/** What sets a team apart from the others, the gravest first. */
enum Standing {
  DISQUALIFIED(Tone.DANGER),
  HIDDEN(Tone.NEUTRAL),
  UNOFFICIAL(Tone.ACCENT),
  NO_PASSWORD(Tone.WARNING);

  private static final Texts TEXTS = Texts.beside(Standing.class);

  private final Tone tone;

  Standing(Tone tone) {
    this.tone = tone;
  }

  static List<Standing> of(Registration registration) {
    return Stream.of(values()).filter(each -> each.holdsFor(registration)).toList();
  }

  String title() {
    return TEXTS.name(this);
  }

  Badge badge() {
    return new Badge(title(), tone);
  }

  private boolean holdsFor(Registration registration) {
    return switch (this) {
      case DISQUALIFIED -> registration.team().disqualified();
      case HIDDEN -> registration.team().hidden();
      case UNOFFICIAL -> registration.team().unofficial();
      case NO_PASSWORD -> registration.lacksPassword();
    };
  }
}
