"""A server's standings and records in one game, as derived from its matches."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.storage.database import Reader, Transaction, Writer

_OF_LADDER = "guild_id = ? AND game = ? AND edition = ?"


class Ladder(NamedTuple):
    guild_id: int
    game: str
    edition: int


class Standing(NamedTuple):
    board: str
    member_id: int
    games: int
    wins: int
    rating: int
    mu: float
    sigma: float
    trail: list[int]


class Record(NamedTuple):
    member_id: int
    value: float


async def on_show(tx: Transaction, guild_id: int, game: str) -> Ladder:
    """The edition that people see, made if this is the server's first such game."""
    edition = await tx.value(
        "INSERT INTO ladders (guild_id, game) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET edition = edition RETURNING edition",
        (guild_id, game),
    )
    return Ladder(guild_id, game, edition)


async def standings_of(
    db: Reader, ladder: Ladder, boards: Iterable[str], member_ids: Iterable[int]
) -> list[Standing]:
    rows = await db.rows(
        "SELECT board, member_id, games, wins, rating, mu, sigma, trail"
        " FROM json_each(?) who CROSS JOIN json_each(?) boards CROSS JOIN standings"
        " WHERE member_id = who.value AND board = boards.value AND game = ? AND edition = ?",
        (json.dumps(list(member_ids)), json.dumps(list(boards)), ladder.game, ladder.edition),
    )
    return [Standing._make((*row[:-1], json.loads(row[-1]))) for row in rows]


async def save_standings(tx: Transaction, ladder: Ladder, standings: Iterable[Standing]) -> None:
    await tx.run_many(
        "INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(*ladder, *standing[:-1], json.dumps(standing.trail)) for standing in standings],
    )


async def records(db: Reader, ladder: Ladder) -> dict[str, Record]:
    rows = await db.rows(f"SELECT feat, member_id, value FROM records WHERE {_OF_LADDER}", ladder)
    return {feat: Record(member_id, value) for feat, member_id, value in rows}


async def save_records(tx: Transaction, ladder: Ladder, records: Mapping[str, Record]) -> None:
    await tx.run_many(
        "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?)",
        [(*ladder, feat, *record) for feat, record in records.items()],
    )


async def drop_member(tx: Transaction, member_id: int) -> None:
    await tx.run("DELETE FROM standings WHERE member_id = ?", (member_id,))


async def held_by(db: Reader, member_id: int) -> list[sqlite3.Row]:
    return await db.rows(
        "SELECT game, board, games, wins, rating FROM standings"
        " JOIN ladders USING (guild_id, game, edition) WHERE member_id = ? ORDER BY game, board",
        (member_id,),
    )


async def ask_for_recount(tx: Transaction, guild_id: int, game: str | None = None) -> None:
    """Of one game or of all. A recount that is under way starts again."""
    await tx.run(
        "UPDATE ladders SET wanted = wanted + 1 WHERE guild_id = ? AND game = coalesce(?, game)",
        (guild_id, game),
    )


async def wanted(db: Reader) -> list[Ladder]:
    """The editions that have been asked for and not yet made."""
    return await db.all(Ladder, "SELECT guild_id, game, wanted FROM ladders WHERE wanted > edition")


async def is_wanted(db: Reader, draft: Ladder) -> bool:
    sql = (
        "SELECT 1 FROM ladders WHERE guild_id = ? AND game = ? AND wanted = ? AND wanted > edition"
    )
    return await db.row(sql, draft) is not None


async def show(tx: Transaction, draft: Ladder) -> None:
    """Those who have been forgotten were needed only to rate their opponents."""
    await tx.run(
        "DELETE FROM standings WHERE member_id IN"
        " (SELECT id FROM members WHERE guild_id = ? AND user_id IS NULL)",
        (draft.guild_id,),
    )
    await tx.run("UPDATE ladders SET edition = ?3 WHERE guild_id = ?1 AND game = ?2", draft)


async def sweep_some(db: Writer, guild_id: int, game: str, limit: int) -> int:
    """Delete rows of editions that are not on show, and return how many."""
    shown = "(SELECT edition FROM ladders WHERE guild_id = ?1 AND game = ?2)"
    swept = 0
    for table in ("standings", "records"):
        for side in "<>":  # unlike !=, each is one range of the index
            swept += await db.run(
                f"DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM {table}"
                f" WHERE guild_id = ?1 AND game = ?2 AND edition {side} {shown} LIMIT ?3)",
                (guild_id, game, limit),
            )
    return swept
