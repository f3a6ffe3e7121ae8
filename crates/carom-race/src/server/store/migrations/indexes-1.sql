CREATE INDEX games ON ghosts (game);
CREATE INDEX careers ON ghosts (owner, list, place);
CREATE INDEX standings ON ghosts (list, place) WHERE listed;
CREATE UNIQUE INDEX bests ON ghosts (list, owner) WHERE listed;
CREATE INDEX spares ON ghosts (stored_at) WHERE NOT listed;
