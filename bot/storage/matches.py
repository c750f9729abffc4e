"""Finished games and how each person did: the facts from which all standings are derived."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from bot.games.play import Outcome, Result
from bot.storage.database import Reader, Transaction


class Entry(NamedTuple):
    """A result that counts towards the rankings."""

    member_id: int
    place: int
    won: bool
    team: int | None
    left: bool
    forgotten: bool
    feats: dict[str, float]


class Match(NamedTuple):
    id: int
    season: int
    ended_at: float
    entries: list[Entry]


# The one definition of what counts.
_RANKED = """
    SELECT m.id, m.season, m.ended_at,
           r.member_id, r.place, r.won, r.team, r.left_early, p.user_id IS NULL, r.feats
    FROM matches m INDEXED BY matches_in_order
    CROSS JOIN results r ON r.match_id = m.id
    CROSS JOIN members p ON p.id = r.member_id
    WHERE m.guild_id = ? AND m.game = ? AND m.id > ?
      AND NOT m.computers AND NOT m.voided AND r.ranked AND NOT p.excluded
"""
_IN_ORDER = "ORDER BY m.id, r.member_id"


def _matches(rows: Iterable[sqlite3.Row]) -> Iterator[Match]:
    for (match_id, season, ended_at), group in groupby(rows, key=lambda row: row[:3]):
        entries = [Entry._make((*row[3:9], json.loads(row[9]))) for row in group]
        yield Match(match_id, season, ended_at, entries)


async def next_ranked(db: Reader, guild_id: int, game: str, after: int) -> Match | None:
    first = await db.value(f"{_RANKED} {_IN_ORDER} LIMIT 1", (guild_id, game, after))
    if first is None:
        return None
    rows = await db.rows(f"{_RANKED} AND m.id = ? {_IN_ORDER}", (guild_id, game, after, first))
    return next(_matches(rows), None)


def all_ranked(path: Path, guild_id: int, game: str) -> Iterator[Match]:
    """For a worker process. It lets go of the file first, since a reader holds up checkpoints."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        rows = connection.execute(f"{_RANKED} {_IN_ORDER}", (guild_id, game, 0)).fetchall()
    return _matches(rows)


async def more_than(db: Reader, guild_id: int, count: int) -> bool:
    sql = "SELECT 1 FROM matches WHERE guild_id = ? LIMIT 1 OFFSET ?"
    return await db.row(sql, (guild_id, count)) is not None


async def add(
    tx: Transaction,
    guild_id: int,
    game_id: str,
    game: str,
    outcome: Outcome,
    season: int,
    now: float,
) -> int | None:
    """The new match's id, or None if that game is in the books already."""
    return await tx.one(
        int,
        "INSERT INTO matches (guild_id, game_id, game, mode, season, ended_at, computers)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id",
        (guild_id, game_id, game, outcome.mode, season, now, outcome.computers),
    )


async def add_results(tx: Transaction, match_id: int, results: Mapping[int, Result]) -> None:
    """`results` is by member id."""
    await tx.run_many(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (match_id, who, r.place, r.won, r.score, r.team, r.left, r.ranked, json.dumps(r.feats))
            for who, r in results.items()
        ],
    )


async def clear_results(tx: Transaction, match_id: int) -> None:
    await tx.run("DELETE FROM results WHERE match_id = ?", (match_id,))


async def id_of(db: Reader, guild_id: int, game_id: str) -> int | None:
    sql = "SELECT id FROM matches WHERE guild_id = ? AND game_id = ?"
    return await db.one(int, sql, (guild_id, game_id))


async def set_voided(
    tx: Transaction, guild_id: int, match_id: int, voided: bool
) -> sqlite3.Row | None:
    """Returns its `game` and `game_id`, or None if the server has no such match."""
    return await tx.row(
        "UPDATE matches SET voided = ? WHERE guild_id = ? AND id = ? RETURNING game, game_id",
        (voided, guild_id, match_id),
    )


async def remove(tx: Transaction, guild_id: int, game_id: str) -> str | None:
    """Returns which game it was, or None if it was never recorded."""
    return await tx.one(
        str,
        "DELETE FROM matches WHERE guild_id = ? AND game_id = ? RETURNING game",
        (guild_id, game_id),
    )


async def wipe_some(tx: Transaction, member_id: int, after: int, limit: int) -> int | None:
    """Blank what ratings don't need in a member's next results. Returns the last match done."""
    rows = await tx.rows(
        "UPDATE results SET feats = '{}', score = 0 WHERE member_id = :member AND match_id IN"
        " (SELECT match_id FROM results WHERE member_id = :member AND match_id > :after"
        "  ORDER BY match_id LIMIT :limit) RETURNING match_id",
        {"member": member_id, "after": after, "limit": limit},
    )
    return max((row[0] for row in rows), default=None)


async def played_by(db: Reader, member_id: int) -> list[sqlite3.Row]:
    """Everything stored about a member's games, oldest first."""
    return await db.rows(
        "SELECT game, mode, season, ended_at, computers, voided,"
        " place, won, score, team, left_early, ranked, feats"
        " FROM results JOIN matches ON id = match_id WHERE member_id = ? ORDER BY match_id",
        (member_id,),
    )


class Summary(NamedTuple):
    """Enough of a game for an admin to recognise it."""

    id: int
    game: str
    ended_at: float
    computers: bool
    voided: bool
    winners: list[str | None]  # names; None for someone forgotten
    others: list[str | None]


async def latest(
    db: Reader, guild_id: int, member_id: int | None, offset: int, limit: int
) -> list[Summary]:
    """The server's games or one member's, newest first."""
    ids = (
        "SELECT id FROM matches WHERE guild_id = ?"
        if member_id is None
        else "SELECT match_id FROM results WHERE member_id = ?"
    )
    return await _summaries(
        db, f"{ids} ORDER BY 1 DESC LIMIT ? OFFSET ?", member_id or guild_id, limit, offset
    )


async def summary(db: Reader, guild_id: int, match_id: int) -> Summary | None:
    ids = "SELECT id FROM matches WHERE guild_id = ? AND id = ?"
    return next(iter(await _summaries(db, ids, guild_id, match_id)), None)


async def _summaries(db: Reader, ids: str, *params: int) -> list[Summary]:
    found: dict[int, Summary] = {}
    for row in await db.rows(
        "SELECT m.id, game, ended_at, computers, voided, won, name FROM matches m"
        " CROSS JOIN results ON match_id = m.id CROSS JOIN members p ON p.id = member_id"
        f" WHERE m.id IN ({ids}) ORDER BY m.id DESC, place, member_id",
        params,
    ):
        game = found.setdefault(row["id"], Summary._make((*row[:5], [], [])))
        (game.winners if row["won"] else game.others).append(row["name"])
    return list(found.values())


async def last_game(db: Reader, guild_id: int) -> str | None:
    """Which game the server played last."""
    sql = "SELECT game FROM matches WHERE guild_id = ? ORDER BY id DESC LIMIT 1"
    return await db.one(str, sql, (guild_id,))
