CREATE TABLE rejudges (
  id          TEXT PRIMARY KEY,
  started_at  INTEGER NOT NULL,
  selection   TEXT NOT NULL,
  reason      TEXT NOT NULL,
  full_run    INTEGER NOT NULL,
  repeats     INTEGER NOT NULL,
  -- The announcement drafted for it, while that is unsent.
  draft_id    TEXT REFERENCES clarifications ON DELETE SET NULL,
  -- One that is running and has made all its runs is ready.
  state       TEXT NOT NULL CHECK (state IN ('RUNNING', 'PAUSED', 'APPLIED', 'UNDONE', 'CANCELLED'))
) STRICT;

-- A submission is in at most one rejudge that is running or paused.
CREATE TABLE rejudge_items (
  rejudge_id    TEXT NOT NULL REFERENCES rejudges,
  submission_id TEXT NOT NULL REFERENCES submissions (id),
  runs          INTEGER NOT NULL DEFAULT 0,
  -- The run that is proposed, once all are made.
  after_id      TEXT REFERENCES judgements,
  unstable      INTEGER NOT NULL DEFAULT 0,
  -- What counted when the rejudge was applied or cancelled. Until then, it is what counts now.
  before_id     TEXT REFERENCES judgements,
  -- Set where the run was made to count: the judgement that an undo brings back.
  restore_id    TEXT REFERENCES judgements,
  PRIMARY KEY (rejudge_id, submission_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX rejudge_items_by_submission ON rejudge_items (submission_id);
