CREATE TABLE verdict_holds (
  problem_id TEXT PRIMARY KEY REFERENCES problems,
  since      INTEGER NOT NULL,
  reason     TEXT NOT NULL
) STRICT;

-- While it has its row, each verdict waits for a judge.
CREATE TABLE verdict_confirmation (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1)
) STRICT;
