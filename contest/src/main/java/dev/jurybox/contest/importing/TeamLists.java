package dev.jurybox.contest.importing;

import dev.jurybox.contest.event.Subject;
import dev.jurybox.contest.team.TeamField;
import dev.jurybox.contest.teamlist.StaffChange;
import dev.jurybox.contest.teamlist.TeamChange;
import dev.jurybox.contest.teamlist.TeamImport;
import java.util.ArrayList;
import java.util.List;

/** Lists of teams. They refer to each other, so unlike other kinds they are read all at once. */
final class TeamLists {
  private TeamLists() {}

  /** The files' warnings go with the first line. */
  static List<Imported> apply(TeamImport prepared) {
    List<Imported> done = new ArrayList<>();
    for (StaffChange change : prepared.previewStaff()) {
      done.add(
          new Imported(
              Subject.ACCOUNT,
              change.after().username(),
              Imported.Effect.valueOf(change.effect().name()),
              change.after().role().word(),
              done.isEmpty() ? prepared.warnings() : List.of()));
    }
    for (TeamChange change : prepared.apply()) {
      String name = change.after().team().name();
      done.add(
          new Imported(
              Subject.TEAM,
              change.after().team().id(),
              Imported.Effect.valueOf(change.effect().name()),
              change.fields().isEmpty() ? name : name + ": " + TeamField.words(change.fields()),
              done.isEmpty() ? prepared.warnings() : List.of()));
    }
    return done;
  }
}
