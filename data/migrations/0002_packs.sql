-- One version of a pack's questions. A big one is written a batch at a time while nothing points
-- to it, and a pack takes it up in one step. Ids are never reused: question ids are made of them.
CREATE TABLE pack_editions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    -- When it may be swept away. NULL while a pack uses it.
    expires_at REAL
);

CREATE TABLE pack_questions (
    edition INTEGER NOT NULL REFERENCES pack_editions ON DELETE CASCADE,
    position INTEGER NOT NULL,
    id TEXT NOT NULL,
    -- A hash of the folded text: equal for the same question in different packs.
    text_key INTEGER NOT NULL,
    size INTEGER NOT NULL,
    folded TEXT NOT NULL,
    text TEXT NOT NULL,
    source TEXT NOT NULL,
    -- JSON: [{"id", "text", "points", "aliases"}], from the top answer down.
    answers BLOB NOT NULL,
    UNIQUE (edition, position)
);
CREATE INDEX pack_questions_by_id ON pack_questions (id);
CREATE INDEX pack_questions_to_deal ON pack_questions (edition, text_key, size, position);

CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    credit TEXT NOT NULL,
    enabled INTEGER NOT NULL DEFAULT 1,
    edition INTEGER NOT NULL UNIQUE REFERENCES pack_editions ON DELETE CASCADE,
    size INTEGER NOT NULL,
    -- Goes up with each change of questions, so that a slow merge can tell it was overtaken.
    revision INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, name_key)
);

-- An import that has been previewed and not yet saved. It expires with its edition.
CREATE TABLE pack_drafts (
    edition INTEGER PRIMARY KEY REFERENCES pack_editions ON DELETE CASCADE,
    name TEXT NOT NULL,
    credit TEXT NOT NULL,
    size INTEGER NOT NULL,
    warnings BLOB NOT NULL
);

CREATE TABLE disabled_built_in_packs (
    guild_id INTEGER NOT NULL,
    slug TEXT NOT NULL,
    PRIMARY KEY (guild_id, slug)
);

CREATE TABLE seen_questions (
    -- Higher is more recent.
    turn INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    text_key INTEGER NOT NULL,
    question_id TEXT NOT NULL,
    UNIQUE (guild_id, text_key)
);
CREATE INDEX seen_questions_by_id ON seen_questions (guild_id, question_id);

-- "That should have counted", until an admin decides.
CREATE TABLE appeals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    question_id TEXT NOT NULL,
    answer_id TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    guess TEXT NOT NULL,
    folded TEXT NOT NULL,
    UNIQUE (guild_id, question_id, folded, user_id)
);
CREATE INDEX appeals_by_member ON appeals (user_id);

CREATE TABLE learned_aliases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    question_id TEXT NOT NULL,
    answer_id TEXT NOT NULL,
    alias TEXT NOT NULL,
    folded TEXT NOT NULL,
    UNIQUE (guild_id, question_id, folded)
);
