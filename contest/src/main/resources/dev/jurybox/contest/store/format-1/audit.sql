CREATE TABLE audit (
  id      INTEGER PRIMARY KEY,
  at      INTEGER NOT NULL,
  account TEXT NOT NULL,
  subject TEXT NOT NULL,
  item    TEXT NOT NULL,
  action  TEXT NOT NULL,
  reason  TEXT NOT NULL
) STRICT;

CREATE INDEX audit_by_item ON audit (subject, item);
