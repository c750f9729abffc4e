CREATE TABLE surveys (
    -- Never reused: buttons on old messages name it.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    -- Once published, the name that its pack got.
    name TEXT NOT NULL,
    -- open, closing, closed, then published or discarded. A row in either of the last two stays
    -- only until its message says so.
    stage TEXT NOT NULL DEFAULT 'open',
    opened_at REAL NOT NULL,
    closes_at REAL NOT NULL,
    respondents INTEGER NOT NULL DEFAULT 0,
    -- How many of the respondents are the demo's made-up ones.
    samples INTEGER NOT NULL DEFAULT 0,
    channel_id INTEGER,
    message_id INTEGER,
    -- Goes up with each change that its message should show, and `shown` follows.
    revision INTEGER NOT NULL DEFAULT 0,
    shown INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX surveys_by_server ON surveys (guild_id);

CREATE TABLE survey_questions (
    survey_id INTEGER NOT NULL REFERENCES surveys ON DELETE CASCADE,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    -- From closing. JSON: {"wordings": [[text, count]], "groups": [...], "asked", "dropped"}.
    tally BLOB,
    PRIMARY KEY (survey_id, position)
);

-- Only while a survey is open. There is no rowid or time, so not even their order is kept.
CREATE TABLE survey_responses (
    survey_id INTEGER NOT NULL REFERENCES surveys ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    -- JSON: a string for each question, empty where it was skipped.
    answers TEXT NOT NULL,
    PRIMARY KEY (survey_id, user_id)
) WITHOUT ROWID;
