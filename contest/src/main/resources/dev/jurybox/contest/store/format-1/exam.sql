-- A contest that has rows here is an exam.
CREATE TABLE exam_pupils (
  team_id TEXT PRIMARY KEY REFERENCES teams ON DELETE CASCADE,
  room    TEXT NOT NULL
) STRICT;

CREATE TABLE exam_answers (
  team_id       TEXT NOT NULL REFERENCES exam_pupils ON DELETE CASCADE,
  problem_id    TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
  -- The candidates, the doubt and the choice, as JSON.
  answer        TEXT NOT NULL,
  submission_id TEXT REFERENCES submissions (id),
  PRIMARY KEY (team_id, problem_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE exam_roster (
  ordinal INTEGER PRIMARY KEY,
  number  TEXT NOT NULL,
  name    TEXT NOT NULL,
  class   TEXT NOT NULL
) STRICT;
