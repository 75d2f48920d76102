CREATE TABLE tournaments (
  id         TEXT PRIMARY KEY,
  problem_id TEXT NOT NULL REFERENCES problems,
  seed       INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  -- How many rejudges of it stand.
  edition    INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE entrants (
  tournament_id TEXT NOT NULL REFERENCES tournaments,
  team_id       TEXT NOT NULL REFERENCES teams,
  submission_id TEXT NOT NULL REFERENCES submissions (id),
  PRIMARY KEY (tournament_id, team_id)
) STRICT, WITHOUT ROWID;

-- Whether a match waits or is being played shows in its job.
CREATE TABLE matches (
  id            INTEGER PRIMARY KEY,
  tournament_id TEXT NOT NULL REFERENCES tournaments,
  seed          INTEGER NOT NULL,
  -- A JSON list of teams' ids.
  seats         TEXT NOT NULL
) STRICT;

CREATE INDEX matches_by_tournament ON matches (tournament_id);

-- Each time that a match was played to its end. The latest that is not undone counts.
CREATE TABLE plays (
  id              INTEGER PRIMARY KEY,
  match_id        INTEGER NOT NULL REFERENCES matches,
  edition         INTEGER NOT NULL,
  undone          INTEGER NOT NULL DEFAULT 0,
  problem_version INTEGER NOT NULL,
  host            TEXT NOT NULL,
  slot            INTEGER NOT NULL,
  finished_at     INTEGER NOT NULL,
  decision        TEXT NOT NULL,
  rounds          TEXT NOT NULL
) STRICT;

CREATE INDEX plays_by_match ON plays (match_id, undone);

-- The rounds so far of the matches that are being played.
CREATE TABLE live_rounds (
  match_id INTEGER NOT NULL REFERENCES matches,
  number   INTEGER NOT NULL,
  round    TEXT NOT NULL,
  PRIMARY KEY (match_id, number)
) STRICT;
