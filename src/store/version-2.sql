-- What version 2 adds. A new file is made as version 1, and then given this.

ALTER TABLE runs ADD COLUMN rung  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN short INTEGER NOT NULL DEFAULT 0;
ALTER TABLE runs ADD COLUMN lens  TEXT NOT NULL DEFAULT ''; -- the one that its hero has on

DROP INDEX runs_by_rank;
DROP INDEX runs_by_score;
CREATE INDEX runs_by_rank ON runs (levels, short, rung, score DESC) WHERE outcome != 'playing' AND ranked;
CREATE INDEX runs_by_score ON runs (levels, short, rung, score DESC) WHERE outcome != 'playing';
