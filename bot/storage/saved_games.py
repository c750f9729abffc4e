"""Saved games: those in play, and those that ended lately."""

import asyncio
import sqlite3
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.storage.database import Database, Reader, Transaction

_COLUMNS = "id, game, guild_id, channel_id, format, state, posts"
_SAVED = 3  # values for each move
# The games that name a person. In a party, their own part may be newer than the rest.
_HOLDING = """
    SELECT game, guild_id, channel_id, coalesce(own.state, whole.state) AS state, 1 AS in_play
    FROM live_games AS whole LEFT JOIN live_players AS own ON game_id = id AND instr(own.state, ?1)
    WHERE own.state NOTNULL OR instr(whole.state, ?1)
    UNION ALL
    SELECT game, guild_id, channel_id, state, 0 FROM ended_games WHERE instr(state, ?1)
"""


class SavedGame(NamedTuple):
    id: str
    game: str
    guild_id: int
    channel_id: int
    format: int
    state: bytes
    posts: bytes


@dataclass
class _Batch:
    values: list[object] = field(default_factory=list)
    error: BaseException | None = None
    done: asyncio.Event = field(default_factory=asyncio.Event)


def _saving(moves: int) -> str:
    if moves == 1:
        return "UPDATE live_games SET format = ?2, state = ?3 WHERE id = ?1"
    return (
        "UPDATE live_games SET format = moved.column2, state = moved.column3"
        f" FROM (VALUES {','.join(['(?,?,?)'] * moves)}) AS moved WHERE id = moved.column1"
    )


async def games_holding(db: Reader, piece: bytes) -> list[sqlite3.Row]:
    return await db.rows(_HOLDING, (piece,))


class SavedGames:
    def __init__(self, db: Database) -> None:
        self.db = db
        self._batch = _Batch()
        self._saving = asyncio.Lock()

    async def add(self, tx: Transaction, game: SavedGame, only_player: int | None = None) -> bool:
        """False if the channel already has a game (G1), or that player a game of this kind."""
        sql = f"INSERT OR IGNORE INTO live_games ({_COLUMNS}, only_player) VALUES (?,?,?,?,?,?,?,?)"
        return await tx.run(sql, (*game, only_player)) > 0

    async def save(self, game_id: str, format: int, state: bytes) -> None:
        """Moves that must wait for the writer share one commit, so a slow disk builds no queue."""
        batch = self._batch
        batch.values += (game_id, format, state)
        if len(batch.values) == _SAVED:
            await self._commit(batch)
        else:
            await batch.done.wait()
        if batch.error:
            raise batch.error

    async def _commit(self, batch: _Batch) -> None:
        try:
            async with self._saving:
                self._batch = _Batch()
                await self.db.run(_saving(len(batch.values) // _SAVED), batch.values)
        except BaseException as error:
            batch.error = error
            if self._batch is batch:
                self._batch = _Batch()
        batch.done.set()

    async def save_players(self, game_id: str, parts: dict[int, bytes]) -> None:
        """Some players' parts, kept beside the game until that is next saved whole."""
        await self.db.run(
            f"INSERT INTO live_players VALUES {','.join(['(?,?,?)'] * len(parts))}"
            " ON CONFLICT (game_id, player) DO UPDATE SET state = excluded.state",
            [value for player, state in parts.items() for value in (game_id, player, state)],
        )

    async def players(self) -> dict[str, list[bytes]]:
        """By game: the parts that are newer than its state."""
        parts: dict[str, list[bytes]] = {}
        for row in await self.db.rows("SELECT game_id, state FROM live_players ORDER BY rowid"):
            parts.setdefault(row["game_id"], []).append(row["state"])
        return parts

    async def save_within(self, tx: Transaction, game_id: str, format: int, state: bytes) -> None:
        for table in ("live_games", "ended_games"):
            sql = f"UPDATE {table} SET format = ?, state = ? WHERE id = ?"
            if await tx.run(sql, (format, state, game_id)):
                return

    async def end(self, tx: Transaction, game_id: str, now: float) -> None:
        """Free the game's channel."""
        await tx.run(
            f"INSERT INTO ended_games ({_COLUMNS}, ended_at)"
            f" SELECT {_COLUMNS}, ? FROM live_games WHERE id = ?",
            (now, game_id),
        )
        await tx.run("DELETE FROM live_games WHERE id = ?", (game_id,))

    async def reopen(self, tx: Transaction, game_id: str, only_player: int | None) -> None:
        await tx.run(
            f"INSERT INTO live_games ({_COLUMNS}, only_player)"
            f" SELECT {_COLUMNS}, ? FROM ended_games WHERE id = ?",
            (only_player, game_id),
        )
        await tx.run("DELETE FROM ended_games WHERE id = ?", (game_id,))

    async def save_posts(self, game_id: str, posts: bytes, *, over: bool) -> None:
        table = "ended_games" if over else "live_games"
        await self.db.run(f"UPDATE {table} SET posts = ? WHERE id = ?", (posts, game_id))

    async def mark_announced(self, game_id: str) -> None:
        await self.db.run("UPDATE ended_games SET announced = 1 WHERE id = ?", (game_id,))

    async def live(self) -> list[SavedGame]:
        return await self._select("live_games")

    async def unannounced(self) -> list[SavedGame]:
        return await self._select("ended_games WHERE NOT announced")

    async def ended(self, game_id: str) -> SavedGame | None:
        return next(iter(await self._select("ended_games WHERE id = ?", game_id)), None)

    async def ended_holding(self, piece: bytes) -> list[SavedGame]:
        return await self._select("ended_games WHERE instr(state, ?)", piece)

    async def drop_ended_before(self, time: float) -> None:
        await self.db.run("DELETE FROM ended_games WHERE ended_at < ?", (time,))

    async def _select(self, source: str, *params: object) -> list[SavedGame]:
        return await self.db.all(SavedGame, f"SELECT {_COLUMNS} FROM {source}", params)
