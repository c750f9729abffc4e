"""A connection that writes on the event loop, for as long as that can't hold the loop up.

A small commit only appends to the log, which costs less than a trip to the writer's thread. On a
busy loop that trip also takes several turns, with every game's moves waiting behind it. Whatever
can block is still left to the thread: waiting for another program's lock, and checkpoints.
"""

import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

# Of each ROUND writes, the thread gets two: one to checkpoint if that is due, and one to start the
# log afresh. Both of those wait for the disk.
ROUND = 200
SLOW_SECONDS = 0.05
REST_SECONDS = 1.0


class Shortcut:
    def __init__(self) -> None:
        self._connection: sqlite3.Connection | None = None
        self._count, self._rest_until = 0, 0.0

    def open(self, path: Path, pragmas: Iterable[str]) -> None:
        self._connection = sqlite3.connect(path, isolation_level=None)
        self._connection.row_factory = sqlite3.Row
        for pragma in (*pragmas, "wal_autocheckpoint=0", "busy_timeout=0"):
            self._connection.execute(f"PRAGMA {pragma}").fetchall()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def run(self, sql: str, params: Any = ()) -> sqlite3.Connection | None:
        """The connection that ran it, or None if nothing was done and the thread should try."""
        began = time.monotonic()
        self._count = (self._count + 1) % ROUND
        if self._connection is None or self._count >= ROUND - 2 or began < self._rest_until:
            return None
        try:
            self._connection.execute(sql, params)
        except sqlite3.OperationalError:
            return None
        self._rest_if_slow(began)
        return self._connection

    def commit(self, connection: sqlite3.Connection) -> None:
        began = time.monotonic()
        connection.commit()
        self._rest_if_slow(began)

    def _rest_if_slow(self, began: float) -> None:
        if (ended := time.monotonic()) - began > SLOW_SECONDS:
            self._rest_until = ended + REST_SECONDS
