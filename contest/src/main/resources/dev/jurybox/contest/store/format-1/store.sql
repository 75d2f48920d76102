CREATE TABLE events (
  id      INTEGER PRIMARY KEY AUTOINCREMENT,
  at      INTEGER NOT NULL,
  subject TEXT NOT NULL,
  item    TEXT NOT NULL,
  action  TEXT NOT NULL
) STRICT;

-- The last id given out for each subject.
CREATE TABLE counters (
  subject TEXT PRIMARY KEY,
  last    INTEGER NOT NULL
) STRICT;
