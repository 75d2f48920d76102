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
  -- Live jobs go in rounds, in each of which a team has one turn.
  round        INTEGER NOT NULL DEFAULT 0,
  state        TEXT NOT NULL DEFAULT 'WAITING' CHECK (state IN ('WAITING', 'LEASED', 'STUCK')),
  -- Counts the leases given; only the latest is good.
  lease        INTEGER NOT NULL DEFAULT 0,
  failures     INTEGER NOT NULL DEFAULT 0,
  breaks       INTEGER NOT NULL DEFAULT 0,
  last_failure TEXT,
  -- One a line.
  tried_hosts  TEXT NOT NULL DEFAULT '',
  -- What an attempt found, and a quiet slot is to confirm.
  findings     TEXT
) STRICT;

CREATE TABLE queue_state (
  paused INTEGER NOT NULL,
  -- The latest that a slot has been given a job from.
  round  INTEGER NOT NULL
) STRICT;

INSERT INTO queue_state VALUES (0, 0);

CREATE INDEX jobs_in_turn ON jobs (state, priority, round, id);
CREATE INDEX jobs_by_team ON jobs (team_id, priority, round);
CREATE INDEX jobs_by_problem ON jobs (problem_id, kind);
CREATE INDEX jobs_by_item ON jobs (kind, item);

-- A live job (priority 10) joins the next round in which its team has no other.
CREATE TRIGGER jobs_take_turns AFTER INSERT ON jobs WHEN NEW.priority = 10
BEGIN
  UPDATE jobs SET round = 1 + max(
    (SELECT round FROM queue_state),
    (SELECT max(round) FROM jobs WHERE team_id IS NEW.team_id AND priority = NEW.priority))
  WHERE id = NEW.id;
END;

-- While a problem has a hold, its jobs wait, except the one whose end lifts the hold.
CREATE TABLE holds (
  problem_id TEXT NOT NULL,
  reason     TEXT NOT NULL,
  until_job  INTEGER REFERENCES jobs ON DELETE CASCADE
) STRICT;
