-- What imported files call the groups and organisations that other files name by id.
CREATE TABLE affiliations (
  kind   TEXT NOT NULL CHECK (kind IN ('GROUP', 'ORGANISATION')),
  id     TEXT NOT NULL,
  name   TEXT NOT NULL,
  hidden INTEGER NOT NULL,
  PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;
