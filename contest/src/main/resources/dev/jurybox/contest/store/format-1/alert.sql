CREATE TABLE alerts (
  id              INTEGER PRIMARY KEY,
  kind            TEXT NOT NULL,
  item            TEXT NOT NULL,
  details         TEXT NOT NULL,
  raised_at       INTEGER NOT NULL,
  cleared_at      INTEGER,
  acknowledged_at INTEGER
) STRICT;

CREATE UNIQUE INDEX open_alerts ON alerts (kind, item) WHERE cleared_at IS NULL;
