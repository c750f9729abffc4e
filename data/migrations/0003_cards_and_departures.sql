-- A server's Make-Your-Own Challenge Cards. Ids are never reused: old buttons carry them.
CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    title_key TEXT NOT NULL,
    symbols TEXT NOT NULL,
    count INTEGER NOT NULL,
    UNIQUE (guild_id, title_key)
);

-- A card in the editor. Unlike a saved one, it need not be a card that the dice can meet.
CREATE TABLE card_drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    card_id INTEGER, -- the card that it will replace
    title TEXT NOT NULL,
    symbols TEXT NOT NULL,
    count INTEGER NOT NULL,
    opened_at REAL NOT NULL
);

-- The server emoji that stands in for a face's default one.
CREATE TABLE face_emoji (
    guild_id INTEGER NOT NULL,
    face TEXT NOT NULL,
    emoji_id INTEGER NOT NULL,
    markup TEXT NOT NULL,
    PRIMARY KEY (guild_id, face)
);

-- A server that removed the bot, until its data is deleted or it brings the bot back.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    removed_at REAL NOT NULL,
    -- Once begun, a deletion is finished: half of a server's data is worse than none.
    deleting INTEGER NOT NULL DEFAULT 0
);
