-- One row, once the jury has changed the usual quota.
CREATE TABLE artifact_quota (
  id         INTEGER PRIMARY KEY CHECK (id = 1),
  all_bytes  INTEGER NOT NULL,
  team_bytes INTEGER NOT NULL
) STRICT;

-- Rows of submission_files whose artifact was deleted after judging.
CREATE TABLE deleted_artifacts (
  submission_id TEXT NOT NULL PRIMARY KEY REFERENCES submissions (id),
  name          TEXT NOT NULL,
  sha256        TEXT NOT NULL,
  bytes         INTEGER NOT NULL
) STRICT;

-- Files to remove from the disk, unless something else has the same bytes.
CREATE TABLE spent_artifacts (
  sha256 TEXT NOT NULL,
  bytes  INTEGER NOT NULL
) STRICT;
