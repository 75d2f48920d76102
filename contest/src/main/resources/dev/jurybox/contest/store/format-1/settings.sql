CREATE TABLE settings (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  id       TEXT NOT NULL,
  name     TEXT NOT NULL,
  schedule TEXT NOT NULL,
  rules    TEXT NOT NULL
) STRICT;
