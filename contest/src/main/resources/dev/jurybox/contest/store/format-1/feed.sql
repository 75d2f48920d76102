-- Each thing that came from a feed, and a digest of what the feed last said about it.
CREATE TABLE feed_items (
  subject TEXT NOT NULL,
  item    TEXT NOT NULL,
  digest  TEXT NOT NULL,
  PRIMARY KEY (subject, item)
) STRICT, WITHOUT ROWID;
