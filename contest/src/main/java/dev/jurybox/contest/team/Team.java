package dev.jurybox.contest.team;

import dev.jurybox.contest.store.Names;

public record Team(String id, String name) {
  public Team {
    id = Names.checked("a team's id", id);
    name = Names.checked("a team's name", name);
  }
}
