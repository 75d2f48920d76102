CREATE TABLE similarity_decisions (
  problem TEXT NOT NULL,
  a       TEXT NOT NULL,
  b       TEXT NOT NULL,
  verdict TEXT NOT NULL,
  note    TEXT NOT NULL,
  -- A digest of the two sources that the reviewer saw.
  code    TEXT NOT NULL,
  PRIMARY KEY (problem, a, b)
) STRICT;

-- Templates and references. Each set is copied into one stored file, so it travels with the contest.
CREATE TABLE similarity_materials (
  sha256 TEXT PRIMARY KEY,
  bytes  INTEGER NOT NULL,
  kind   TEXT NOT NULL,
  name   TEXT NOT NULL,
  files  INTEGER NOT NULL
) STRICT;

CREATE TABLE similarity_settings (
  name  TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;
