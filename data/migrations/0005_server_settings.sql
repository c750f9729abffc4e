-- Only what a server's admins have changed. Values are JSON.
CREATE TABLE server_settings (
    guild_id INTEGER NOT NULL,
    setting TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (guild_id, setting)
);
