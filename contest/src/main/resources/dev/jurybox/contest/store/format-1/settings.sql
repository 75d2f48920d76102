CREATE TABLE settings (
  only_row    INTEGER PRIMARY KEY CHECK (only_row = 1),
  id          TEXT NOT NULL,
  name        TEXT NOT NULL,
  start_at    INTEGER,
  duration_ms INTEGER NOT NULL
) STRICT;
