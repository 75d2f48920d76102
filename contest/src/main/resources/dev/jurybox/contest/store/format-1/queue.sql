-- A job's row goes when its result is accepted.
CREATE TABLE jobs (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  kind         TEXT NOT NULL,
  item         TEXT NOT NULL,
  priority     INTEGER NOT NULL,
  team_id      TEXT,
  problem_id   TEXT,
  language_id  TEXT,
  queued_at    INTEGER NOT NULL,
  state        TEXT NOT NULL DEFAULT 'WAITING' CHECK (state IN ('WAITING', 'LEASED', 'STUCK')),
  -- Counts the leases given; only the latest is good.
  lease        INTEGER NOT NULL DEFAULT 0,
  failures     INTEGER NOT NULL DEFAULT 0,
  last_failure TEXT
) STRICT;

CREATE INDEX jobs_in_turn ON jobs (state, priority, id);
CREATE INDEX jobs_by_problem ON jobs (problem_id, kind);
CREATE INDEX jobs_by_item ON jobs (kind, item);

-- While a problem has a hold, its jobs wait, except the one whose end lifts the hold.
CREATE TABLE holds (
  problem_id TEXT NOT NULL,
  reason     TEXT NOT NULL,
  until_job  INTEGER REFERENCES jobs ON DELETE CASCADE
) STRICT;
