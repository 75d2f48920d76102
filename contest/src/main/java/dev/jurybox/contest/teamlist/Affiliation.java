package dev.jurybox.contest.teamlist;

import dev.jurybox.contest.store.Names;

/** A group or an organisation, which DOMjudge's and CLICS's lists of teams name by id. */
record Affiliation(Kind kind, String id, String name, boolean hidden) {
  enum Kind {
    GROUP,
    ORGANISATION
  }

  Affiliation {
    id = Names.checked("an id", id);
    name = Names.checked("a name", name);
  }
}
