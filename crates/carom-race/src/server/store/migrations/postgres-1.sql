-- `run.rs` says what a ghost's columns mean.
CREATE TABLE ghosts (
    id TEXT COLLATE "C" PRIMARY KEY,
    game TEXT COLLATE "C" NOT NULL,
    level TEXT COLLATE "C" NOT NULL,
    difficulty TEXT COLLATE "C" NOT NULL,
    name TEXT NOT NULL,
    owner TEXT COLLATE "C" NOT NULL,
    cleared BOOLEAN NOT NULL,
    ticks BIGINT NOT NULL,
    score BIGINT NOT NULL,
    ranked BOOLEAN NOT NULL,
    copied BOOLEAN NOT NULL,
    live BOOLEAN NOT NULL,
    bot BOOLEAN NOT NULL,
    stored_at BIGINT NOT NULL,
    list TEXT COLLATE "C" NOT NULL,
    place BYTEA NOT NULL,
    listed BOOLEAN NOT NULL,
    bytes BYTEA NOT NULL
);

-- How many lines of a list lie from this place to the next block's.
CREATE TABLE blocks (
    list TEXT COLLATE "C" NOT NULL,
    place BYTEA NOT NULL,
    size BIGINT NOT NULL,
    PRIMARY KEY (list, place)
);

CREATE TABLE boards (
    level TEXT COLLATE "C" NOT NULL,
    difficulty TEXT COLLATE "C" NOT NULL,
    title TEXT NOT NULL,
    ghosts BIGINT NOT NULL,
    opened_at BIGINT NOT NULL,
    PRIMARY KEY (level, difficulty)
);

-- The ids and games that may not come back, and the tags that may not.
CREATE TABLE removed (mark TEXT COLLATE "C" PRIMARY KEY);
CREATE TABLE banned (player TEXT COLLATE "C" PRIMARY KEY);

-- A level is on the shelf of its id's first digit. Its writers lock that row, so that other
-- shelves can be written meanwhile. The row also counts the room that its ghosts take.
CREATE TABLE shelves (digit TEXT PRIMARY KEY, bytes BIGINT NOT NULL);
INSERT INTO shelves SELECT to_hex(digit), 0 FROM generate_series(0, 15) AS digit;

-- Which process has each room, by a hash of its code.
CREATE TABLE rooms (code TEXT COLLATE "C" PRIMARY KEY, process BIGINT NOT NULL);
