-- Someone who has played in a server. Forgetting them empties user_id and name, and keeps the
-- row, so that their opponents' ratings come out the same whenever they are recomputed.
CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT,
    excluded INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

-- A finished game. Ids are never reused, and give the order in which games are rated.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game_id TEXT NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    season INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    computers INTEGER NOT NULL,
    voided INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, game_id)
);
CREATE INDEX matches_in_order ON matches (guild_id, id);

CREATE TABLE results (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    member_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    team INTEGER,
    left_early INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    feats TEXT NOT NULL, -- JSON
    PRIMARY KEY (match_id, member_id)
) WITHOUT ROWID;
CREATE INDEX results_by_member ON results (member_id, match_id);

-- Season 1 has no row: it began with the server's first game.
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    started_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
);

-- The tables below are derived from those above. A recount writes edition `wanted` beside the
-- one on show, and then switches to it.
CREATE TABLE ladders (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    edition INTEGER NOT NULL DEFAULT 0,
    wanted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game)
);
CREATE INDEX ladders_to_recount ON ladders (guild_id) WHERE wanted > edition;

CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    edition INTEGER NOT NULL,
    board TEXT NOT NULL,
    member_id INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    trail TEXT NOT NULL, -- the latest ratings, as JSON, on a season's board
    PRIMARY KEY (member_id, game, edition, board)
);
CREATE INDEX standings_by_wins
    ON standings (guild_id, game, edition, board, wins DESC, games, member_id);
CREATE INDEX standings_by_rating
    ON standings (guild_id, game, edition, board, rating DESC, games, member_id);

CREATE TABLE records (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    edition INTEGER NOT NULL,
    feat TEXT NOT NULL,
    member_id INTEGER NOT NULL,
    value REAL NOT NULL,
    PRIMARY KEY (guild_id, game, edition, feat)
);
