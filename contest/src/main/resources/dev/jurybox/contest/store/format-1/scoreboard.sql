-- Has its row while a ceremony is under way.
CREATE TABLE ceremony (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  step     INTEGER NOT NULL
) STRICT;

-- What a feed says can be won on a problem that came without tests.
CREATE TABLE problem_worths (
  problem_id TEXT PRIMARY KEY REFERENCES problems ON DELETE CASCADE,
  worth      TEXT NOT NULL
) STRICT;
