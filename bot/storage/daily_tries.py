"""Each member's try at each day's dailies. Excluded members are in no standings."""

import json
import sqlite3
from typing import NamedTuple

from bot.storage.database import Reader, Transaction, Writer

_DAY = "guild_id = ? AND game = ? AND day = ?"
_RANKED = (
    "daily_tries JOIN members USING (guild_id, user_id) WHERE score IS NOT NULL AND NOT excluded"
)


class Key(NamedTuple):
    """One daily of one server."""

    guild_id: int
    game: str
    day: int


class Tried(NamedTuple):
    score: int | None  # None unless it was finished
    marks: list[int]
    streak: int


class Placed(NamedTuple):
    place: int
    user_id: int
    name: str
    score: int
    streak: int


async def find(db: Reader, key: Key, user_id: int) -> Tried | None:
    sql = f"SELECT score, marks, streak FROM daily_tries WHERE {_DAY} AND user_id = ?"
    row = await db.row(sql, (*key, user_id))
    return Tried(row[0], json.loads(row[1]), row[2]) if row else None


async def begin(tx: Transaction, key: Key, user_id: int) -> None:
    sql = "INSERT INTO daily_tries (guild_id, game, day, user_id) VALUES (?, ?, ?, ?)"
    await tx.run(sql, (*key, user_id))


async def finish(tx: Transaction, key: Key, user_id: int, tried: Tried) -> None:
    await tx.run(
        f"UPDATE daily_tries SET score = ?, marks = ?, streak = ? WHERE {_DAY} AND user_id = ?",
        (tried.score, json.dumps(tried.marks), tried.streak, *key, user_id),
    )


async def set_shared(db: Writer, key: Key, user_id: int, shared: bool) -> bool:
    """False if it was so already."""
    sql = f"UPDATE daily_tries SET shared = ? WHERE {_DAY} AND user_id = ? AND shared != ?"
    return bool(await db.run(sql, (shared, *key, user_id, shared)))


async def scores(db: Reader, key: Key, but: int = 0) -> dict[int, int]:
    """How many people have each score."""
    sql = f"SELECT score, count(*) FROM {_RANKED} AND {_DAY} AND user_id != ? GROUP BY score"
    return await db.pairs(sql, (*key, but))


async def marks(db: Reader, key: Key, but: int = 0) -> list[tuple[list[int], int]]:
    """Each way that it went, and for how many people."""
    sql = f"SELECT marks, count(*) FROM {_RANKED} AND {_DAY} AND user_id != ? GROUP BY marks"
    return [(json.loads(row[0]), row[1]) for row in await db.rows(sql, (*key, but))]


async def leaders(db: Reader, key: Key, most: int, *, low_wins: bool) -> list[Placed]:
    return await db.all(
        Placed,
        f"SELECT rank() OVER (ORDER BY score {'' if low_wins else 'DESC'}) AS place, user_id, name,"
        f" score, streak FROM {_RANKED} AND {_DAY} ORDER BY place, streak DESC, id LIMIT ?",
        (*key, most),
    )


async def longest_streaks(db: Reader, key: Key, most: int) -> list[tuple[str, int]]:
    """Names and lengths of those still running: today's try may be yet to come."""
    rows = await db.rows(
        f"SELECT name, max(streak) AS length FROM {_RANKED} AND guild_id = ?1 AND game = ?2"
        " AND day IN (?3, ?3 - 1) GROUP BY user_id ORDER BY length DESC, id LIMIT ?4",
        (*key, most),
    )
    return [(row[0], row[1]) for row in rows]


async def career(db: Reader, guild_id: int, game: str, user_id: int) -> tuple[int, int]:
    """How many tries they have finished, and their longest streak."""
    ((played, longest),) = await db.rows(
        "SELECT count(score), max(streak) FROM daily_tries INDEXED BY daily_tries_by_member"
        " WHERE user_id = ? AND guild_id = ? AND game = ?",
        (user_id, guild_id, game),
    )
    return played, longest or 0


async def of_member(db: Reader, game: str, user_id: int) -> list[sqlite3.Row]:
    sql = "SELECT * FROM daily_tries WHERE user_id = ? AND game = ? ORDER BY guild_id, day"
    return await db.rows(sql, (user_id, game))


async def forget(db: Writer, game: str, user_id: int) -> None:
    await db.run("DELETE FROM daily_tries WHERE user_id = ? AND game = ?", (user_id, game))
