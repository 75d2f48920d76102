CREATE TABLE problems (
  id         TEXT PRIMARY KEY,
  label      TEXT NOT NULL,
  name       TEXT NOT NULL,
  ordinal    INTEGER NOT NULL,
  colour     TEXT NOT NULL DEFAULT '',
  withdrawn  INTEGER NOT NULL DEFAULT 0,
  difficulty INTEGER NOT NULL DEFAULT 0 CHECK (difficulty BETWEEN 0 AND 5)
) STRICT;

-- A problem that came from a feed has no version. The highest one is current.
CREATE TABLE problem_versions (
  problem_id TEXT NOT NULL REFERENCES problems,
  version    INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  given      TEXT NOT NULL REFERENCES problem_definitions,
  -- With the time limit and the tests that a judging host supplied, where any were missing.
  prepared   TEXT REFERENCES problem_definitions,
  PRIMARY KEY (problem_id, version)
) STRICT;

CREATE TABLE problem_definitions (
  digest TEXT PRIMARY KEY,
  json   TEXT NOT NULL
) STRICT;
