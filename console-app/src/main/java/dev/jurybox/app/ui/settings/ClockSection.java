package dev.jurybox.app.ui.settings;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.clock.ClockControls;
import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.backup.LostInterval;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.settings.Pause;
import dev.jurybox.contest.settings.Phase;
import dev.jurybox.contest.settings.Schedule;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Where the contest stands, what can be done next, and the time that does not count. */
final class ClockSection extends VBox {
  private static final Texts TEXTS = Texts.beside(ClockSection.class);

  private record Seen(List<String> bars, Optional<LostInterval> lost) {}

  private final Session session;
  private final Clock clock;
  private final ClockControls controls;
  private final Label face = Nodes.label("", "clock-face");
  private final HBox state = Nodes.row();
  private final HBox actions = Nodes.row();
  private final StackPane times = new StackPane();
  private final VBox notes = Nodes.column();
  private final VBox intervals = Nodes.column();
  private final Button remove;

  ClockSection(Session session) {
    this.session = session;
    clock = session.contest().clock();
    controls = new ClockControls(session);
    remove =
        Buttons.plain(
            TEXTS.get("clock.remove"),
            Feather.SCISSORS,
            () ->
                controls.askToRemove(
                    clock.instant().minus(Duration.ofMinutes(5)), clock.instant()));
    remove.setId("remove-interval");
    state.setId("clock-state");
    notes.setId("clock-notes");
    intervals.setId("clock-intervals");
    getChildren()
        .addAll(
            Nodes.shownWhen(Bindings.isNotEmpty(notes.getChildren()), notes),
            new Card(TEXTS.get("clock.title"), Card.padded(Nodes.row(face, state), times, actions)),
            new Card(TEXTS.get("clock.intervals"), Card.padded(intervals), remove));
    Query unfinished = Query.of(session.work(), this::read, this::showNotes);
    session.follow(this, unfinished, Subject.values());
    session.catalogue().subscribe(_ -> showSchedule());
    session.now().when(Nodes.inWindow(this)).subscribe((_, _) -> showNow());
    controls
        .offered()
        .subscribe(offered -> {
          actions.getChildren().setAll(offered.stream().map(controls::button).toList());
          actions.getChildren().getFirst().getStyleClass().add(Styles.ACCENT);
          unfinished.request();
        });
  }

  private Seen read() {
    Contest contest = session.contest();
    boolean ended = contest.settings().get().schedule().phase(clock.instant()) == Phase.ENDED;
    return new Seen(
        ended ? contest.timekeeper().barsToFinalising() : List.of(),
        LostInterval.undecided(contest.alerts()));
  }

  private void showNow() {
    Schedule schedule = schedule();
    Instant now = clock.instant();
    Phase phase = schedule.phase(now);
    face.setText(
        Formats.clock(schedule.hasEnded(now) ? schedule.duration() : schedule.contestTime(now)));
    state
        .getChildren()
        .setAll(
            Nodes.muted(TEXTS.get("clock.of", Formats.clock(schedule.duration()))),
            new Badge(
                TEXTS.name(phase),
                phase == Phase.RUNNING
                    ? Tone.SUCCESS
                    : phase == Phase.PAUSED ? Tone.WARNING : Tone.NEUTRAL));
    if (schedule.isFrozen(now)) {
      state.getChildren().add(new Badge(TEXTS.get("clock.frozen"), Feather.EYE_OFF, Tone.ACCENT));
    }
    remove.setDisable(
        !schedule.hasStarted(now) || schedule.thawedAt() != null || phase == Phase.FINALISED);
  }

  private void showSchedule() {
    Schedule schedule = schedule();
    showNow();
    times
        .getChildren()
        .setAll(
            new Fields()
                .with(TEXTS.get("contest.start"), moment(schedule.start()))
                .with(
                    TEXTS.get("contest.freeze"),
                    schedule.freezeLength().isZero()
                        ? TEXTS.get("clock.never")
                        : moment(schedule.freezeStart()))
                .with(TEXTS.get("clock.end"), moment(schedule.end()))
                .with(
                    TEXTS.get("clock.zone"),
                    DateTimeFormatter.ofPattern("zzzz ('UTC'xxx)")
                        .format(ZonedDateTime.now(clock))));
    intervals.getChildren().setAll(schedule.pauses().stream().map(this::interval).toList());
    if (schedule.pauses().isEmpty()) {
      intervals
          .getChildren()
          .add(Nodes.paragraph(TEXTS.get("clock.noIntervals"), Styles.TEXT_MUTED));
    }
  }

  private Node interval(Pause pause) {
    Instant to = pause.to();
    if (to == null) {
      return Nodes.label(TEXTS.get("clock.pausedSince", moment(pause.from())));
    }
    return Nodes.row(
        Nodes.label(TEXTS.get("clock.interval", moment(pause.from()), moment(to))),
        Nodes.muted(Formats.roughly(Duration.between(pause.from(), to))),
        Nodes.spacer(),
        Nodes.styled(
            Buttons.plain(
                TEXTS.get("clock.restore"), () -> controls.askToRestore(pause.from(), to)),
            Styles.SMALL,
            Styles.FLAT));
  }

  private void showNotes(Seen seen) {
    if (!seen.equals(notes.getUserData())) {
      notes.setUserData(seen);
      notes
          .getChildren()
          .setAll(
              Stream.concat(
                      seen.lost().stream().map(this::lostInterval),
                      seen.bars().stream()
                          .map(bar ->
                              new Banner(
                                  Tone.WARNING, TEXTS.get("clock.bar", Phrases.translate(bar)))))
                  .toList());
    }
  }

  private Banner lostInterval(LostInterval lost) {
    var banner =
        new Banner(
            Tone.WARNING,
            TEXTS.get(
                "clock.lost",
                moment(lost.from()),
                moment(lost.to()),
                Formats.roughly(lost.length())));
    Optional<LostInterval> removable = lost.removable(schedule());
    removable.ifPresent(part ->
        banner
            .getChildren()
            .add(
                Buttons.plain(
                    TEXTS.get("clock.removeLost"),
                    () -> controls.askToRemove(part.from(), part.to()))));
    banner
        .getChildren()
        .add(
            Buttons.plain(
                TEXTS.get(removable.isPresent() ? "clock.keepLost" : "clock.dismiss"),
                () ->
                    session
                        .work()
                        .change(
                            TEXTS.get("contest.saving"),
                            () -> LostInterval.settle(session.contest().alerts()))));
    return banner;
  }

  private String moment(@Nullable Instant at) {
    return at == null ? Formats.NONE : Formats.moment(at, clock);
  }

  private Schedule schedule() {
    return session.catalogue().getValue().settings().schedule();
  }
}
