-- The balloons that stand at teams' desks. Those that should are worked out from the board.
CREATE TABLE delivered_balloons (
  team_id    TEXT NOT NULL REFERENCES teams ON DELETE CASCADE,
  problem_id TEXT NOT NULL REFERENCES problems ON DELETE CASCADE,
  PRIMARY KEY (team_id, problem_id)
) STRICT, WITHOUT ROWID;
