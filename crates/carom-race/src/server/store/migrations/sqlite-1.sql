CREATE TABLE ghosts (
    id TEXT NOT NULL UNIQUE,
    level TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    name TEXT NOT NULL,
    cleared INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    score INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    live INTEGER NOT NULL,
    stored_at INTEGER NOT NULL DEFAULT (unixepoch()),
    bytes BLOB NOT NULL
) STRICT;

-- A leaderboard is read in this order.
CREATE INDEX standings ON ghosts (level, difficulty, cleared DESC, cleared * ticks, score DESC)
WHERE ranked;

CREATE TABLE boards (
    level TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    title TEXT NOT NULL,
    ghosts INTEGER NOT NULL,
    PRIMARY KEY (level, difficulty)
) STRICT;
