"""Game nights, and what each game in one gave each member."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from bot.games.night import Score
from bot.storage.database import Reader, Transaction, Writer

_SELECT = (
    "SELECT n.id, n.guild_id, channel_id, opened_in, user_id, n.name, ends_at, ended"
    " FROM nights n LEFT JOIN members p ON p.id = opener WHERE"
)


class Night(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    opened_in: int
    opener: int | None  # a user id
    name: str
    ends_at: float  # or when it did
    ended: bool


async def latest(db: Reader, guild_id: int, channel_id: int) -> Night | None:
    sql = f"{_SELECT} n.guild_id = ? AND channel_id = ? ORDER BY n.id DESC LIMIT 1"
    return await db.one(Night, sql, (guild_id, channel_id))


async def find(db: Reader, guild_id: int, night_id: int) -> Night | None:
    return await db.one(Night, f"{_SELECT} n.guild_id = ? AND n.id = ?", (guild_id, night_id))


async def to_announce(db: Reader, now: float) -> list[Night]:
    return await db.all(Night, f"{_SELECT} NOT announced AND ends_at <= ?", (now,))


async def with_game(db: Reader, guild_id: int, game_id: str) -> list[Night]:
    where = "n.guild_id = ? AND n.id IN (SELECT night_id FROM night_scores WHERE game_id = ?)"
    return await db.all(Night, f"{_SELECT} {where}", (guild_id, game_id))


async def with_member(db: Reader, member_id: int) -> list[Night]:
    where = "n.id IN (SELECT night_id FROM night_scores WHERE member_id = ?)"
    return await db.all(Night, f"{_SELECT} {where}", (member_id,))


async def add(
    tx: Transaction,
    guild_id: int,
    channel_id: int,
    opened_in: int,
    opener: int,
    name: str,
    ends_at: float,
) -> None:
    """`opener` is a member id."""
    await tx.run(
        "INSERT INTO nights (guild_id, channel_id, opened_in, opener, name, ends_at)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (guild_id, channel_id, opened_in, opener, name, ends_at),
    )


async def end(tx: Transaction, night_id: int, at: float) -> None:
    await tx.run("UPDATE nights SET ended = 1, ends_at = ? WHERE id = ?", (at, night_id))


async def mark_announced(db: Writer, night_id: int) -> None:
    await db.run("UPDATE nights SET announced = 1 WHERE id = ?", (night_id,))


async def add_scores(
    tx: Transaction, night_id: int, game_id: str, scores: Mapping[int, Score]
) -> None:
    """`scores` is by member id."""
    await tx.run_many(
        "INSERT INTO night_scores VALUES (NULL, ?, ?, ?, ?, ?)",
        [(night_id, game_id, who, it.points, it.first) for who, it in scores.items()],
    )


async def remove_scores(tx: Transaction, night_id: int, game_id: str) -> None:
    await tx.run("DELETE FROM night_scores WHERE night_id = ? AND game_id = ?", (night_id, game_id))


async def scores(db: Reader, night: Night) -> tuple[list[Score], int]:
    """Those that count, oldest first, and the number of games that they come from."""
    rows = await db.rows(
        "SELECT user_id, name, points, first, s.game_id FROM night_scores s"
        " CROSS JOIN members p ON p.id = member_id"
        " LEFT JOIN matches m ON m.guild_id = p.guild_id AND m.game_id = s.game_id"
        " WHERE night_id = ? AND user_id IS NOT NULL AND NOT excluded AND voided IS NOT 1"
        " ORDER BY s.id",
        (night.id,),
    )
    return [Score(*row[:4]) for row in rows], len({row["game_id"] for row in rows})


_THEIRS = "IN (SELECT id FROM members WHERE user_id = ?1)"


async def of_person(db: Reader, user_id: int) -> list[sqlite3.Row]:
    """Each night that they opened or scored in."""
    return await db.rows(
        f"SELECT guild_id, channel_id, name, ends_at, opener {_THEIRS} AS opened,"
        " (SELECT json_group_array(points) FROM night_scores"
        f"  WHERE night_id = nights.id AND member_id {_THEIRS}) AS points"
        " FROM nights WHERE opened"
        f" OR id IN (SELECT night_id FROM night_scores WHERE member_id {_THEIRS}) ORDER BY id",
        (user_id,),
    )


async def forget(tx: Transaction, user_id: int) -> None:
    """A night's name goes too, being its opener's words."""
    await tx.run(f"DELETE FROM night_scores WHERE member_id {_THEIRS}", (user_id,))
    await tx.run(f"UPDATE nights SET opener = NULL, name = '' WHERE opener {_THEIRS}", (user_id,))
