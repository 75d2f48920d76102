CREATE TABLE clarifications (
  id         TEXT PRIMARY KEY,
  kind       TEXT NOT NULL CHECK (kind IN ('QUESTION', 'REPLY', 'MESSAGE', 'ANNOUNCEMENT', 'DRAFT')),
  -- Who asked, or who alone is told.
  team_id    TEXT REFERENCES teams ON DELETE CASCADE,
  problem_id TEXT REFERENCES problems ON DELETE SET NULL,
  reply_to   TEXT REFERENCES clarifications,
  text       TEXT NOT NULL,
  at         INTEGER NOT NULL,
  unanswered INTEGER NOT NULL
) STRICT;

-- The judge who is answering a question.
CREATE TABLE claims (
  question_id TEXT PRIMARY KEY REFERENCES clarifications ON DELETE CASCADE,
  judge       TEXT NOT NULL
) STRICT;

CREATE TABLE stock_answers (
  ordinal INTEGER PRIMARY KEY,
  text    TEXT NOT NULL
) STRICT;

INSERT INTO stock_answers (text) VALUES
  ('Yes.'),
  ('No.'),
  ('No comment.'),
  ('Please read the problem statement again.'),
  ('See the announcements.');
