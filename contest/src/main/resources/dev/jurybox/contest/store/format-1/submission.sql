CREATE TABLE submissions (
  arrival      INTEGER PRIMARY KEY,
  id           TEXT NOT NULL UNIQUE,
  team_id      TEXT REFERENCES teams,
  problem_id   TEXT NOT NULL REFERENCES problems,
  language_id  TEXT NOT NULL,
  submitted_at INTEGER NOT NULL,
  entry_point  TEXT,
  status       TEXT NOT NULL,
  -- The jury has struck it out: whatever its verdict, it counts for nothing.
  ignored      INTEGER NOT NULL DEFAULT 0,
  -- The judgement that counts, and copies of its figures, so that a list needs no join. All are
  -- null while the verdict is pending, held or waiting for confirmation.
  judgement_id TEXT REFERENCES judgements,
  verdict      TEXT,
  score        TEXT,
  cpu_ms       INTEGER,
  memory_bytes INTEGER,
  -- The judgement that is held, or waits for confirmation.
  withheld_id  TEXT REFERENCES judgements
) STRICT;

CREATE INDEX submissions_by_time ON submissions (submitted_at);
CREATE INDEX submissions_by_team ON submissions (team_id, submitted_at);
CREATE INDEX submissions_by_problem ON submissions (problem_id, submitted_at);
CREATE INDEX submissions_by_language ON submissions (language_id, submitted_at);
CREATE INDEX submissions_by_status ON submissions (status, submitted_at);
CREATE INDEX submissions_by_verdict ON submissions (verdict, submitted_at);
CREATE INDEX submissions_by_score ON submissions (CAST(score AS REAL), submitted_at);
CREATE INDEX submissions_by_cpu ON submissions (cpu_ms, submitted_at);
CREATE INDEX submissions_by_memory ON submissions (memory_bytes, submitted_at);

CREATE TABLE submission_files (
  submission_id TEXT NOT NULL REFERENCES submissions (id),
  name          TEXT NOT NULL,
  sha256        TEXT NOT NULL,
  bytes         INTEGER NOT NULL,
  PRIMARY KEY (submission_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE status_steps (
  submission_id TEXT NOT NULL REFERENCES submissions (id),
  at            INTEGER NOT NULL,
  status        TEXT NOT NULL,
  test          INTEGER NOT NULL,
  note          TEXT NOT NULL
) STRICT;

CREATE INDEX status_steps_by_submission ON status_steps (submission_id);
