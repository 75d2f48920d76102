package dev.jurybox.contest.setup;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.settings.ContestSettings;
import dev.jurybox.contest.settings.Rules;
import dev.jurybox.contest.settings.Schedule;
import dev.jurybox.engine.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a director types into a form, in whole seconds.
 *
 * @param start null to wait for the director
 */
public record Draft(
    String name, @Nullable Instant start, Duration duration, Duration freeze, Rules rules) {
  public static Draft of(ContestSettings settings) {
    Instant start = settings.start();
    return new Draft(
        settings.name(),
        start == null ? null : start.truncatedTo(ChronoUnit.SECONDS),
        settings.duration().truncatedTo(ChronoUnit.SECONDS),
        settings.schedule().freezeLength().truncatedTo(ChronoUnit.SECONDS),
        settings.rules());
  }

  /**
   * Writes what differs from {@code before}, all or nothing, so it undoes no change made meanwhile.
   */
  public ContestSettings save(Contest contest, Draft before) {
    return contest
        .store()
        .changeAndGet(change -> {
          if (!name.equals(before.name)) {
            contest.settings().update(settings -> settings.named(name));
            contest.audit().record(Subject.SETTINGS, "", "Renamed the contest to " + name, "");
          }
          if (!Objects.equals(start, before.start)) {
            if (start != null && !start.isAfter(change.now())) {
              throw new BadInputException(
                  "that start has passed; check its day and time zone, or start the contest by hand");
            }
            contest.timekeeper().scheduleStart(start);
          }
          if (!duration.equals(before.duration) || !freeze.equals(before.freeze)) {
            Schedule now = contest.settings().get().schedule();
            contest
                .timekeeper()
                .setLengths(
                    duration.equals(before.duration) ? now.duration() : duration,
                    freeze.equals(before.freeze) ? now.freezeLength() : freeze);
          }
          if (!rules.equals(before.rules)) {
            saveRules(contest, rules);
          }
          return contest.settings().get();
        });
  }

  public static void saveRules(Contest contest, Rules rules) {
    contest
        .settings()
        .update(settings -> {
          if (!rules.equals(settings.rules())) {
            contest.settings().requireUnfinalised();
            contest
                .audit()
                .record(Subject.SETTINGS, settings.id(), "Set the rules to " + rules.summary(), "");
          }
          return settings.with(rules);
        });
  }
}
