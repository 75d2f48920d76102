CREATE TABLE logins (
  team_id       TEXT PRIMARY KEY REFERENCES teams ON DELETE CASCADE,
  username      TEXT NOT NULL UNIQUE,
  -- Argon2id, as a PHC string; empty until a password is set.
  password_hash TEXT NOT NULL
) STRICT;
