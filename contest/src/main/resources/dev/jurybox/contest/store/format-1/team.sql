CREATE TABLE teams (
  id           TEXT PRIMARY KEY,
  name         TEXT NOT NULL,
  label        TEXT NOT NULL DEFAULT '',
  organisation TEXT NOT NULL DEFAULT '',
  -- One a line.
  categories   TEXT NOT NULL DEFAULT '',
  seat         TEXT NOT NULL DEFAULT '',
  hidden       INTEGER NOT NULL DEFAULT 0,
  unofficial   INTEGER NOT NULL DEFAULT 0,
  disqualified INTEGER NOT NULL DEFAULT 0
) STRICT;
