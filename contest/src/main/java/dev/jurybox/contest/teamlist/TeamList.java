package dev.jurybox.contest.teamlist;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** All that the files of one import say, as their readers add it. */
final class TeamList {
  private static final Set<String> STAFF =
      Set.of("judge", "jury", "admin", "balloon", "analyst", "staff", "cds", "api_reader");

  final List<Entry> entries = new ArrayList<>();
  final List<Affiliation> affiliations = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();

  static boolean isStaff(String accountType) {
    return STAFF.contains(accountType.toLowerCase(Locale.ROOT));
  }

  void addAccount(String type, Entry account) {
    if (type.isEmpty() || type.equalsIgnoreCase("team")) {
      entries.add(account);
    } else {
      leaveOut(account.place(), type);
    }
  }

  void leaveOut(Place place, String accountType) {
    warnings.add(
        place.say("an account of type \"%s\" is no team; left out".formatted(accountType)));
  }
}
