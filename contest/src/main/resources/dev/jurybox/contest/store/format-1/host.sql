CREATE TABLE hosts (
  address  TEXT PRIMARY KEY,
  source   TEXT NOT NULL,
  slots    INTEGER,
  wish     TEXT NOT NULL,
  revision INTEGER NOT NULL DEFAULT 0,
  -- What the judging process last said of it.
  report   TEXT,
  -- What the judging process has been asked to do on it, and the outcome.
  errand   TEXT,
  outcome  TEXT
) STRICT;

CREATE TABLE toolchain (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  record   TEXT NOT NULL
) STRICT;

-- With no row, Jurybox's own toolchains are allowed.
CREATE TABLE allowed_images (
  only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
  rules    TEXT NOT NULL
) STRICT;
