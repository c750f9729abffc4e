"""What a server's admins have chosen with /settings."""

import json
from collections import defaultdict
from typing import Any, Literal

import msgspec
from msgspec import Struct

from bot.storage.database import Reader, Transaction, Writer


class ServerSettings(Struct, frozen=True):
    channels: tuple[int, ...] = ()  # where games may start; empty means anywhere
    language: str | None = None
    time_zone: str = "UTC"
    daily_channel: int | None = None  # the daily post needs both this and an hour
    daily_hour: int | None = None
    daily_trouble: tuple[Literal["gone", "forbidden"], int] | None = None  # with that channel
    daily_survey: Literal["off", "review", "unread"] = "off"  # P7
    defaults: dict[str, Any] = {}  # all that is stored, for the defaults that games declare

    def allows(self, channel_id: int, parent_id: int | None = None) -> bool:
        """Whether a game may start in a channel. A thread goes by its parent."""
        return not self.channels or channel_id in self.channels or parent_id in self.channels


async def load(db: Reader, guild_id: int) -> ServerSettings:
    rows = await db.rows(
        "SELECT setting, value FROM server_settings WHERE guild_id = ?", (guild_id,)
    )
    return _read({name: json.loads(value) for name, value in rows})


async def load_all(db: Reader, *names: str) -> defaultdict[int, ServerSettings]:
    """Just these settings, of every server."""
    stored: dict[int, dict[str, Any]] = defaultdict(dict)
    for guild_id, name, value in await db.rows(
        "SELECT guild_id, setting, value FROM server_settings"
        " WHERE setting IN (SELECT value FROM json_each(?))",
        (json.dumps(names),),
    ):
        stored[guild_id][name] = json.loads(value)
    return defaultdict(ServerSettings, {server: _read(its) for server, its in stored.items()})


def _read(stored: dict[str, Any]) -> ServerSettings:
    return msgspec.convert(stored | {"defaults": stored}, ServerSettings)


async def change(db: Writer, guild_id: int, **changes: object) -> None:
    """Save some settings and leave the rest, so that two admins don't undo each other's work."""
    msgspec.convert(changes, ServerSettings)  # never store what could not be loaded
    await db.run_many(
        "INSERT OR REPLACE INTO server_settings (guild_id, setting, value) VALUES (?, ?, ?)",
        [(guild_id, name, json.dumps(value)) for name, value in changes.items()],
    )


async def hand_out(tx: Transaction, holder: int, guild_ids: list[int]) -> None:
    """Move a placeholder's settings to each of these servers that hasn't chosen its own."""
    await tx.run_many(
        "INSERT OR IGNORE INTO server_settings (guild_id, setting, value)"
        " SELECT ?, setting, value FROM server_settings WHERE guild_id = ?",
        [(guild_id, holder) for guild_id in guild_ids],
    )
    await tx.run("DELETE FROM server_settings WHERE guild_id = ?", (holder,))
