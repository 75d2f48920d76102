CREATE TABLE judgements (
  id              TEXT PRIMARY KEY,
  submission_id   TEXT NOT NULL REFERENCES submissions (id),
  verdict         TEXT NOT NULL,
  score           TEXT,
  failed_test     TEXT,
  started_at      INTEGER NOT NULL,
  finished_at     INTEGER NOT NULL,
  -- These four are null together, for a judgement that no slot of ours made.
  host            TEXT,
  slot            INTEGER,
  problem_version INTEGER,
  language        TEXT,
  toolchain       TEXT NOT NULL,
  message         TEXT NOT NULL,
  compiler_output TEXT NOT NULL,
  group_scores    TEXT NOT NULL DEFAULT '{}',
  -- Of the slowest test and of the largest; null when no test ran.
  cpu_ms          INTEGER,
  memory_bytes    INTEGER,
  rejudge_id      TEXT REFERENCES rejudges,
  by_jury         INTEGER NOT NULL DEFAULT 0,
  -- The hash of what it printed on the test that gave WA, unless that was nothing.
  wrong_output    TEXT
) STRICT;

CREATE INDEX judgements_by_submission ON judgements (submission_id);
CREATE INDEX judgements_by_rejudge ON judgements (rejudge_id) WHERE rejudge_id IS NOT NULL;

-- The column `result` holds all of a result; the others repeat what queries select by.
CREATE TABLE test_results (
  judgement_id TEXT NOT NULL REFERENCES judgements,
  ordinal      INTEGER NOT NULL,
  name         TEXT NOT NULL,
  test_group   TEXT NOT NULL,
  verdict      TEXT NOT NULL,
  result       TEXT NOT NULL,
  PRIMARY KEY (judgement_id, ordinal)
) STRICT;
