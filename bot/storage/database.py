"""The SQLite file: one writer at a time, and a connection that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.storage.migrations import migrate

T = TypeVar("T")
Params = Sequence[Any] | Mapping[str, Any]

# Short enough that a press can still be answered when another program holds the file.
BUSY_SECONDS = 1.0
# secure_delete zeroes what is deleted: survey responses and people's data must really go.
_WRITING = ("foreign_keys=ON", "synchronous=NORMAL", "secure_delete=ON")


class Reader:
    """Runs queries. Both the database and an open transaction are readers."""

    _connection: aiosqlite.Connection

    async def rows(self, sql: str, params: Params = ()) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, params))

    async def row(self, sql: str, params: Params = ()) -> sqlite3.Row | None:
        return next(iter(await self.rows(sql, params)), None)

    async def value(self, sql: str, params: Params = ()) -> Any:
        row = await self.row(sql, params)
        return None if row is None else row[0]

    async def all(self, kind: Callable[..., T], sql: str, params: Params = ()) -> list[T]:
        """Each row as a `kind`, made from its columns."""
        return [kind(*row) for row in await self.rows(sql, params)]

    async def one(self, kind: Callable[..., T], sql: str, params: Params = ()) -> T | None:
        return next(iter(await self.all(kind, sql, params)), None)

    async def pairs(self, sql: str, params: Params = ()) -> dict[Any, Any]:
        return {row[0]: row[1] for row in await self.rows(sql, params)}


class Transaction(Reader):
    """Holds the only writer, so await nothing but SQL while it is open."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, params: Params = ()) -> int:
        """Run one statement and return how many rows it changed."""
        return (await self._connection.execute(sql, params)).rowcount

    async def run_many(self, sql: str, rows: Iterable[Params]) -> None:
        await self._connection.executemany(sql, rows)


class Database(Reader):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = asyncio.Lock()
        self._open: list[aiosqlite.Connection] = []

    async def open(self) -> None:
        """Create or migrate the file, then connect."""
        await asyncio.to_thread(migrate, self.path)
        self._writer = await self._connect(*_WRITING)
        self._connection = await self._connect("query_only=ON")

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, isolation_level=None, timeout=BUSY_SECONDS)
        self._open.append(connection)
        connection.row_factory = sqlite3.Row
        for pragma in pragmas:
            await connection.execute_fetchall(f"PRAGMA {pragma}")
        return connection

    async def close(self) -> None:
        async with self._lock:
            while self._open:
                await self._open.pop().close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                await self._writer.execute_fetchall("BEGIN IMMEDIATE")
                yield Transaction(self._writer)
                await self._writer.commit()
            except BaseException:
                await asyncio.shield(self._writer.rollback())
                raise

    async def run(self, sql: str, params: Params = ()) -> int:
        """Commit one statement, in a third of the thread hops that a transaction takes."""
        async with self._lock:
            return await Transaction(self._writer).run(sql, params)

    write = run  # its released name

    async def run_many(self, sql: str, rows: Iterable[Params]) -> None:
        async with self.transaction() as tx:
            await tx.run_many(sql, rows)

    async def check(self) -> None:
        """Raises if the file can't be read."""
        await self.value("SELECT 1 FROM live_games LIMIT 1")

    async def scrub(self) -> bool:
        """Empty the write-ahead log, which still holds the old pages of deleted rows.

        False if a reader, such as a backup, is still using it.
        """
        async with self._lock:
            busy = await Transaction(self._writer).value("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy


# What takes one of these commits by itself, unless it is given a transaction.
Writer = Database | Transaction
