package dev.jurybox.contest.team;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.jurybox.contest.Contest;
import dev.jurybox.contest.TestContests;
import dev.jurybox.contest.account.Passwords;
import dev.jurybox.contest.audit.AuditEntry;
import dev.jurybox.contest.event.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegistryTest {
  private static final Team ANTS = new Team("ants", "Ants");

  @TempDir Path folder;
  @AutoClose Contest contest;
  Registry registry;

  @BeforeEach
  void open() {
    contest = TestContests.withSum(folder);
    registry = contest.registry();
  }

  @Test
  void aPasswordIsKeptOnlyAsItsHash() throws IOException {
    registry.add(ANTS, "", "correct horse");

    assertThat(ants().username()).isEqualTo("ants");
    assertThat(ants().passwordHash()).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
    assertThat(Passwords.matches("correct horse", ants().passwordHash())).isTrue();
    assertThat(Passwords.matches("Correct horse", ants().passwordHash())).isFalse();
    assertThat(Files.readString(folder.resolve("contest.db-wal"), ISO_8859_1))
        .contains(ants().passwordHash())
        .doesNotContain("correct horse");
  }

  /** The hash is from Argon2's reference implementation. */
  @Test
  void hashesAreStandard() {
    assertThat(
            Passwords.matches(
                "password",
                "$argon2id$v=19$m=19456,t=2,p=1$c29tZXNhbHQ$PL01amPyeUuxG7H0vIr5X+qHkZvWnHmGBGXFYvh8z2E"))
        .isTrue();
    assertThat(Passwords.matches("", "")).isFalse();
  }

  @Test
  void anEditKeepsThePasswordAndTheDisqualification() {
    registry.add(ANTS, "a1", "secret");
    String hash = ants().passwordHash();
    registry.disqualify("ants", "used a phone");
    registry.edit(new Team("ants", "Red Ants"), "a2", "");

    assertThat(ants().passwordHash()).isEqualTo(hash);
    assertThat(contest.scoreboards().jury().rows()).isEmpty();
    registry.reinstate("ants");
    assertThat(contest.scoreboards().jury().rows()).hasSize(1);
    assertThat(contest.audit().about(Subject.TEAM, "ants"))
        .extracting(AuditEntry::action, AuditEntry::reason)
        .containsExactly(
            tuple("Added team ants", ""),
            tuple("Disqualified team ants", "used a phone"),
            tuple("Changed team ants: name, login", ""),
            tuple("Reinstated team ants", ""));
  }

  @Test
  void anIdOrALoginThatIsTakenIsRefused() {
    registry.add(ANTS, "Team1", "");

    assertThatThrownBy(() -> registry.add(ANTS, "", "")).hasMessageContaining("already");
    assertThatThrownBy(() -> registry.add(new Team("bees", "Bees"), "team1", ""))
        .hasMessageContaining("team ants has the login");
    assertThat(contest.teams().list()).containsExactly(ANTS);
  }

  @Test
  void onlyATeamWithNoSubmissionsCanBeRemoved() {
    registry.add(ANTS, "a1", "");
    contest.announcements().tell("ants", null, "Welcome.");
    TestContests.submit(contest, "bees", "sum", "sum.c", TestContests.SUM_IN_C);

    registry.remove("ants");
    assertThatThrownBy(() -> registry.remove("bees")).hasMessageContaining("has submissions");
    assertThat(contest.teams().list()).extracting(Team::id).containsExactly("bees");
    assertThat(contest.accounts().list()).isEmpty();
  }

  @Test
  void finalResultsKeepTheirTeamsButANameCanBeMended() {
    registry.add(ANTS, "", "");
    contest.settings().update(set -> set.with(set.schedule().finalised(contest.clock().instant())));

    assertThatThrownBy(() -> registry.disqualify("ants", "late")).hasMessageContaining("final");
    registry.edit(new Team("ants", "Red Ants"), "", "");
    assertThat(ants().team().name()).isEqualTo("Red Ants");
  }

  private Registration ants() {
    return registry.list().getFirst();
  }
}
