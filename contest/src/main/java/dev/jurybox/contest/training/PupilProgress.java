package dev.jurybox.contest.training;

import dev.jurybox.contest.team.Team;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** One pupil's efforts, in the order of the problems. */
public record PupilProgress(Team team, List<Effort> efforts) {
  public int count(Effort.State state) {
    return (int) efforts.stream().filter(effort -> effort.state() == state).count();
  }

  public int attempts() {
    return efforts.stream().mapToInt(Effort::attempts).sum();
  }

  /** When each solved problem was solved, oldest first. */
  public List<Instant> solves() {
    return efforts.stream()
        .flatMap(effort -> Stream.ofNullable(effort.solvedAt()))
        .sorted()
        .toList();
  }
}
