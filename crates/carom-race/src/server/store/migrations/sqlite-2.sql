-- `released.rs` moves these ghosts into the new tables.
DROP INDEX standings;
DROP TABLE boards;
ALTER TABLE ghosts RENAME TO released_ghosts;

-- `postgres-1.sql` has the same tables, and says what they hold.
CREATE TABLE ghosts (
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    name TEXT NOT NULL,
    owner TEXT NOT NULL,
    cleared INTEGER NOT NULL,
    ticks INTEGER NOT NULL,
    score INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    copied INTEGER NOT NULL,
    live INTEGER NOT NULL,
    bot INTEGER NOT NULL,
    stored_at INTEGER NOT NULL,
    list TEXT NOT NULL,
    place BLOB NOT NULL,
    listed INTEGER NOT NULL,
    bytes BLOB NOT NULL
) STRICT;

CREATE TABLE blocks (
    list TEXT NOT NULL,
    place BLOB NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (list, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE boards (
    level TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    title TEXT NOT NULL,
    ghosts INTEGER NOT NULL,
    opened_at INTEGER NOT NULL,
    PRIMARY KEY (level, difficulty)
) STRICT, WITHOUT ROWID;

CREATE TABLE removed (mark TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE banned (player TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
