CREATE TABLE live_games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL UNIQUE,
    format INTEGER NOT NULL,
    state BLOB NOT NULL,
    -- The game's public messages, as JSON.
    posts BLOB NOT NULL DEFAULT '{}'
);

-- A game that has ended, kept a while for its last message and for Rematch.
CREATE TABLE ended_games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    format INTEGER NOT NULL,
    state BLOB NOT NULL,
    posts BLOB NOT NULL,
    ended_at REAL NOT NULL,
    announced INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX ended_games_by_age ON ended_games (ended_at);
