"""Reads the standings on show. Every query walks one index and never touches the results."""

import sqlite3
from collections.abc import Iterable
from itertools import pairwise
from math import inf
from typing import Literal, NamedTuple

from bot.storage.database import Reader

Order = Literal["wins", "rating"]

_ON_SHOW = (
    "guild_id = ?1 AND game = ?2"
    " AND edition = (SELECT edition FROM ladders WHERE guild_id = ?1 AND game = ?2)"
)
_ON_BOARD = f"{_ON_SHOW} AND board = ?3"
_COLUMNS = "user_id, name, games, wins, rating"


class Board(NamedTuple):
    guild_id: int
    game: str
    name: str


class Held(NamedTuple):
    """A server record and its holder."""

    user_id: int
    name: str
    value: float


async def count_above(
    db: Reader, board: Board, by: Order, scores: Iterable[float]
) -> dict[float, int]:
    """How many players beat each score. Counted band by band, so in one pass for them all."""
    sql = f"SELECT count(*) FROM standings WHERE {_ON_BOARD} AND {by} > ?4 AND {by} <= ?5"
    counts = {inf: 0}
    for high, low in pairwise([inf, *sorted(set(scores), reverse=True)]):
        counts[low] = counts[high] + await db.value(sql, (*board, low, high))
    return counts


async def rows(db: Reader, board: Board, by: Order, offset: int, limit: int) -> list[sqlite3.Row]:
    order = f"ORDER BY {by} DESC, games, member_id"
    # The inner query skips along the index alone; only the page's own rows are looked up.
    return await db.rows(
        f"SELECT {_COLUMNS} FROM standings JOIN members ON id = member_id WHERE standings.rowid IN"
        f" (SELECT rowid FROM standings WHERE {_ON_BOARD} {order} LIMIT ?4 OFFSET ?5) {order}",
        (*board, limit, offset),
    )


async def row_of(db: Reader, board: Board, member_id: int) -> sqlite3.Row | None:
    return await db.row(
        f"SELECT {_COLUMNS}, trail FROM (SELECT * FROM standings WHERE {_ON_BOARD}"
        " AND member_id = ?4) JOIN members ON id = member_id",
        (*board, member_id),
    )


async def records(db: Reader, guild_id: int, game: str) -> dict[str, Held]:
    found = await db.rows(
        f"SELECT feat, user_id, name, value FROM (SELECT * FROM records WHERE {_ON_SHOW})"
        " JOIN members ON id = member_id WHERE user_id IS NOT NULL AND NOT excluded",
        (guild_id, game),
    )
    return {row["feat"]: Held(*row[1:]) for row in found}


async def recounting(db: Reader, guild_id: int) -> set[str]:
    """The games whose standings are being worked out again."""
    sql = "SELECT game FROM ladders WHERE guild_id = ? AND wanted > edition"
    return {row["game"] for row in await db.rows(sql, (guild_id,))}
