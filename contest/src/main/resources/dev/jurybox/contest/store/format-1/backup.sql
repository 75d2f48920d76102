CREATE TABLE backup (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  folder   TEXT NOT NULL,
  -- Also written in that folder, which is how the contest knows it for its own.
  token    TEXT NOT NULL
) STRICT;

-- While it has its row, nothing is at stake in the contest, as in the demo.
CREATE TABLE rehearsal (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1)
) STRICT;
