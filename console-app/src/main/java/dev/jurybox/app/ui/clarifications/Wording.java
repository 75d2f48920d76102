package dev.jurybox.app.ui.clarifications;

import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.SearchField;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Catalogue;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.clarification.Clarification;
import dev.jurybox.contest.clarification.Conversation;
import java.util.stream.Collectors;
import org.kordamp.ikonli.feather.Feather;

/** How a conversation is described: who, about what, when, and how far it has come. */
final class Wording {
  private static final Texts TEXTS = Texts.beside(Wording.class);

  private final Session session;

  Wording(Session session) {
    this.session = session;
  }

  /** The team that asked or is told. */
  String party(Clarification text) {
    return text.teamId() == null ? TEXTS.get("everyone") : catalogue().team(text.teamId());
  }

  /** With the seat, for a judge who would rather walk over. */
  String heading(Clarification text) {
    String seat =
        catalogue().teams().stream()
            .filter(team -> team.id().equals(text.teamId()) && !team.seat().isEmpty())
            .map(team -> TEXTS.get("seated", team.name(), team.seat()))
            .findAny()
            .orElseGet(() -> party(text));
    return switch (text.kind()) {
      case QUESTION -> TEXTS.get("from", seat);
      case DRAFT -> TEXTS.get("unsent");
      case REPLY, MESSAGE -> text.teamId() == null ? TEXTS.get("toAll") : TEXTS.get("to", seat);
      case ANNOUNCEMENT -> TEXTS.get("toAll");
    };
  }

  String subject(Clarification text) {
    String problemId = text.problemId();
    return problemId == null ? TEXTS.get("general") : catalogue().problem(problemId);
  }

  String time(Clarification text) {
    return Formats.moment(text.at(), session.contest().clock());
  }

  boolean matches(Conversation talk, String search) {
    Clarification opening = talk.opening();
    String replies =
        talk.replies().stream().map(Clarification::text).collect(Collectors.joining(" "));
    return SearchField.finds(search, party(opening), subject(opening), opening.text(), replies);
  }

  static Badge badge(Conversation talk) {
    return switch (talk.opening().kind()) {
      case DRAFT -> new Badge(TEXTS.get("state.draft"), Feather.EDIT_2, Tone.WARNING);
      case ANNOUNCEMENT -> new Badge(TEXTS.get("state.announced"), Feather.VOLUME_2, Tone.ACCENT);
      case MESSAGE, REPLY -> new Badge(TEXTS.get("state.message"), Feather.MAIL, Tone.NEUTRAL);
      case QUESTION -> questionBadge(talk);
    };
  }

  private static Badge questionBadge(Conversation talk) {
    if (!talk.claimedBy().isEmpty()) {
      return new Badge(TEXTS.get("state.claimed", talk.claimedBy()), Feather.USER, Tone.WARNING);
    } else if (talk.opening().unanswered()) {
      return new Badge(TEXTS.get("state.unanswered"), Feather.HELP_CIRCLE, Tone.DANGER);
    } else if (talk.replies().isEmpty()) {
      return new Badge(TEXTS.get("state.closed"), Feather.MINUS_CIRCLE, Tone.NEUTRAL);
    }
    String state = TEXTS.get(talk.answeredToAll() ? "state.answeredToAll" : "state.answered");
    return new Badge(state, Feather.CHECK, Tone.SUCCESS);
  }

  private Catalogue catalogue() {
    return session.catalogue().getValue();
  }
}
