package dev.jurybox.contest.teamlist;

import dev.jurybox.contest.account.Account;
import dev.jurybox.contest.account.Role;
import dev.jurybox.contest.team.TeamField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All that the files of one import say, as their readers add it. */
final class TeamList {
  final List<Entry> entries = new ArrayList<>();
  final List<StaffEntry> staff = new ArrayList<>();
  final List<Affiliation> affiliations = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();

  private final Set<String> staffLogins = new HashSet<>();

  static boolean isStaff(String accountType) {
    return Role.named(accountType).filter(role -> role != Role.TEAM).isPresent();
  }

  int size() {
    return entries.size() + staff.size() + affiliations.size();
  }

  void addAccount(String type, Entry account) {
    Optional<Role> role = type.isEmpty() ? Optional.of(Role.TEAM) : Role.named(type);
    String login = account.text(TeamField.LOGIN);
    if (role.isEmpty()) {
      leaveOut(account.place(), type);
    } else if (role.get() == Role.TEAM) {
      entries.add(account);
    } else if (staffLogins.add(Account.key(login))) {
      staff.add(
          new StaffEntry(
              account.place(),
              role.get(),
              login,
              account.values().getOrDefault(TeamField.PASSWORD, "")));
    } else {
      throw account
          .place()
          .error("the login \"%s\" is listed twice; give each account its own".formatted(login));
    }
  }

  void leaveOut(Place place, String accountType) {
    warnings.add(
        place.say(
            "an account of type \"%s\" is left out; write team, judge, director, runner or reader"
                .formatted(accountType)));
  }
}
