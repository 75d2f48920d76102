CREATE TABLE cache_use (
  hits   INTEGER NOT NULL,
  misses INTEGER NOT NULL
) STRICT;

INSERT INTO cache_use VALUES (0, 0);
