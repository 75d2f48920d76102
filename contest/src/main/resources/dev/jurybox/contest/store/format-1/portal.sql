CREATE TABLE portal_rules (
  one   INTEGER PRIMARY KEY CHECK (one = 1),
  rules TEXT NOT NULL
) STRICT;

-- One for each submission that came over the network.
CREATE TABLE receipts (
  account_key   TEXT NOT NULL,
  request_key   TEXT NOT NULL,
  submission_id TEXT NOT NULL,
  at            INTEGER NOT NULL,
  PRIMARY KEY (account_key, request_key)
) STRICT;

CREATE INDEX receipts_by_time ON receipts (account_key, at);

-- How far each team has read what the jury told it.
CREATE TABLE reading_marks (
  team_id          TEXT PRIMARY KEY REFERENCES teams ON DELETE CASCADE,
  clarification_id TEXT NOT NULL
) STRICT;

-- One PDF with every statement.
CREATE TABLE booklet (
  one    INTEGER PRIMARY KEY CHECK (one = 1),
  sha256 TEXT NOT NULL,
  bytes  INTEGER NOT NULL
) STRICT;

CREATE TABLE print_jobs (
  id         INTEGER PRIMARY KEY,
  team_id    TEXT NOT NULL REFERENCES teams ON DELETE CASCADE,
  name       TEXT NOT NULL,
  text       TEXT NOT NULL,
  pages      INTEGER NOT NULL,
  sent_at    INTEGER NOT NULL,
  printed_at INTEGER
) STRICT;
