CREATE TABLE accounts (
  -- The username in lower case.
  key           TEXT PRIMARY KEY,
  username      TEXT NOT NULL,
  role          TEXT NOT NULL,
  team_id       TEXT UNIQUE REFERENCES teams ON DELETE CASCADE,
  -- Argon2id, as a PHC string; empty until a password is set.
  password_hash TEXT NOT NULL,
  banned        INTEGER NOT NULL
) STRICT;

-- A row outlives its session, as the record that this browser has logged in.
CREATE TABLE sessions (
  token_sha256  TEXT PRIMARY KEY,
  account_key   TEXT NOT NULL,
  -- The session lasts only while the account has this hash; empty once it has logged out.
  password_hash TEXT NOT NULL,
  browser       TEXT NOT NULL,
  address       TEXT NOT NULL,
  opened_at     INTEGER NOT NULL
) STRICT;

CREATE INDEX sessions_by_account ON sessions (account_key, opened_at);
