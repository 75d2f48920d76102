-- The latest verification of each problem: a row for each of its jobs.
CREATE TABLE verification_parts (
  problem_id TEXT NOT NULL REFERENCES problems,
  part       INTEGER NOT NULL,
  every_test INTEGER NOT NULL,
  -- Null until the job has ended.
  finding    TEXT,
  PRIMARY KEY (problem_id, part)
) STRICT;
