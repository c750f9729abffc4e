"""Servers that have removed the bot, and the deletion of all that they stored.

The tables are read from the schema, so a new one is covered as long as it has a `guild_id` or
cascades from a table that does.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bot.storage.database import Reader, Transaction, Writer

_TABLES = """
    SELECT name FROM sqlite_schema
    WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name != 'departures'
"""
_CASCADES = """
    SELECT "table", "from", "to" FROM pragma_foreign_key_list(?)
    WHERE on_delete = 'CASCADE' AND seq = 0
"""


class ServerTable(NamedTuple):
    name: str
    key: str  # the columns that identify a row
    doomed: str  # a condition for the rows of server `:guild_id` that are next to go
    root: str  # the table with its `guild_id`: itself, or one that it cascades from
    depth: int  # how many cascades away that is


async def server_tables(db: Reader) -> list[ServerTable]:
    """Every table that holds servers' data, each before the table that it cascades from."""
    tables = [await _describe(db, name) for (name,) in await db.rows(_TABLES)]
    return sorted(filter(None, tables), key=lambda table: -table.depth)


async def _describe(db: Reader, name: str) -> ServerTable | None:
    columns = await db.rows("SELECT name, pk FROM pragma_table_info(?) ORDER BY pk", (name,))
    key = ", ".join(column["name"] for column in columns if column["pk"]) or "rowid"
    if any(column["name"] == "guild_id" for column in columns):
        return ServerTable(name, key, "guild_id = :guild_id", name, 0)
    for parent_name, column, target in await db.rows(_CASCADES, (name,)):
        if parent := await _describe(db, parent_name):
            target = target or parent.key.split(",")[0]
            # Listing all of a big server's parent rows would take longer than the deleting.
            batch = f"SELECT {target} FROM {parent.name} WHERE {parent.doomed} LIMIT :limit"
            return ServerTable(name, key, f"{column} IN ({batch})", parent.root, parent.depth + 1)
    return None


async def servers_with_data(db: Reader) -> set[int]:
    found: set[int] = set()
    for table in await server_tables(db):
        if table.depth == 0:
            found.update(await db.all(int, f"SELECT DISTINCT guild_id FROM {table.name}"))
    return found


async def delete_some(db: Writer, table: ServerTable, guild_id: int, limit: int) -> int:
    name, key = table.name, table.key
    some = f"SELECT {key} FROM {name} WHERE {table.doomed} LIMIT :limit"
    return await db.run(
        f"DELETE FROM {name} WHERE ({key}) IN ({some})", {"guild_id": guild_id, "limit": limit}
    )


async def departed(db: Reader) -> set[int]:
    return set(await db.all(int, "SELECT guild_id FROM departures"))


async def add(db: Writer, guild_ids: Iterable[int], now: float) -> None:
    await db.run_many(
        "INSERT OR IGNORE INTO departures (guild_id, removed_at) VALUES (?, ?)",
        [(guild_id, now) for guild_id in guild_ids],
    )


async def cancel(db: Writer, guild_ids: Iterable[int]) -> None:
    await db.run_many(
        "DELETE FROM departures WHERE guild_id = ? AND NOT deleting",
        [(guild_id,) for guild_id in guild_ids],
    )


async def begin_next(tx: Transaction, removed_by: float) -> int | None:
    """Mark one server that is due as being deleted, and return its id."""
    guild_id: int | None = await tx.value(
        "SELECT guild_id FROM departures WHERE removed_at <= ? LIMIT 1", (removed_by,)
    )
    await tx.run("UPDATE departures SET deleting = 1 WHERE guild_id = ?", (guild_id,))
    return guild_id


async def finish(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM departures WHERE guild_id = ?", (guild_id,))
