CREATE TABLE languages (
  id         TEXT PRIMARY KEY,
  definition TEXT NOT NULL
) STRICT;
