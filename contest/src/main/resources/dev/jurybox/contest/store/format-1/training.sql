-- A problem that was picked from an earlier contest, and that contest's name.
CREATE TABLE picked_problems (
  problem_id TEXT PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
  contest    TEXT NOT NULL
) STRICT;

-- Who had solved it there by then. A pupil may join this contest later, so teams are not referred to.
CREATE TABLE earlier_solves (
  problem_id TEXT NOT NULL REFERENCES picked_problems ON DELETE CASCADE,
  team_id    TEXT NOT NULL,
  solved_at  INTEGER NOT NULL,
  in_contest INTEGER NOT NULL,
  PRIMARY KEY (problem_id, team_id)
) STRICT, WITHOUT ROWID;
