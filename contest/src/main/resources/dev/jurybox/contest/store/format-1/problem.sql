CREATE TABLE problems (
  id      TEXT PRIMARY KEY,
  label   TEXT NOT NULL,
  name    TEXT NOT NULL,
  ordinal INTEGER NOT NULL
) STRICT;

-- A problem that came from a feed has no version. The highest one is current.
CREATE TABLE problem_versions (
  problem_id            TEXT NOT NULL REFERENCES problems,
  version               INTEGER NOT NULL,
  created_at            INTEGER NOT NULL,
  derived_time_limit_ms INTEGER,
  digest                TEXT NOT NULL,
  definition            TEXT NOT NULL,
  PRIMARY KEY (problem_id, version)
) STRICT;
