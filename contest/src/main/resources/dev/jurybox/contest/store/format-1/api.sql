CREATE TABLE api_tokens (
  id             TEXT PRIMARY KEY,
  name           TEXT NOT NULL,
  -- The token itself is shown once, and kept nowhere.
  sha256         TEXT NOT NULL UNIQUE,
  callback_token TEXT NOT NULL,
  signing_secret TEXT NOT NULL,
  made_at        INTEGER NOT NULL,
  revoked_at     INTEGER
) STRICT;

CREATE TABLE api_jobs (
  id              TEXT PRIMARY KEY,
  token_id        TEXT NOT NULL REFERENCES api_tokens,
  idempotency_key TEXT,
  request_sha256  TEXT NOT NULL,
  request_id      TEXT NOT NULL,
  accepted_at     INTEGER NOT NULL,
  started_at      INTEGER,
  finished_at     INTEGER,
  verdict         TEXT,
  commission      TEXT NOT NULL,
  result          TEXT,
  match_log       TEXT,
  UNIQUE (token_id, idempotency_key)
) STRICT;

CREATE INDEX api_jobs_by_verdict ON api_jobs (verdict, token_id);

CREATE TABLE callbacks (
  job_id       TEXT PRIMARY KEY REFERENCES api_jobs,
  url          TEXT NOT NULL,
  bearer       TEXT NOT NULL,
  state        TEXT NOT NULL DEFAULT 'PENDING' CHECK (state IN ('PENDING', 'DELIVERED', 'FAILED')),
  -- Null until the job has ended, and again once nothing more is tried.
  due_at       INTEGER,
  attempts     INTEGER NOT NULL DEFAULT 0,
  last_failure TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE INDEX callbacks_due ON callbacks (due_at) WHERE due_at IS NOT NULL;

-- Callbacks may go to these although their addresses are not public.
CREATE TABLE callback_hosts (
  host TEXT PRIMARY KEY
) STRICT;
