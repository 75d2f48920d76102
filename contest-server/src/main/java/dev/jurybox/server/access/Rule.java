package dev.jurybox.server.access;

import dev.jurybox.contest.account.Account;
import dev.jurybox.contest.account.Role;
import java.util.Set;

/** Who may use a route at all. What they then see is for {@link Sight} to say. */
public record Rule(boolean visitors, Set<Role> roles) {
  public static final Rule EVERYONE = new Rule(true, Set.of(Role.values()));
  public static final Rule ACCOUNTS = only(Role.values());
  public static final Rule TEAMS = only(Role.TEAM);
  public static final Rule JUDGES = only(Role.JUDGE, Role.DIRECTOR);
  public static final Rule JUDGES_AND_READERS = only(Role.JUDGE, Role.DIRECTOR, Role.READER);
  public static final Rule TEAMS_AND_JUDGES = only(Role.TEAM, Role.JUDGE, Role.DIRECTOR);

  public static Rule only(Role... roles) {
    return new Rule(false, Set.of(roles));
  }

  public boolean admits(Caller caller) {
    Account account = caller.account();
    return account == null ? visitors : roles.contains(account.role());
  }
}
