"""Gets deleted people's bytes out of the database file and its log.

SQLite zeroes a deleted row, but not the copies that it left behind when it moved the row between
pages. Only rewriting the file clears those. What is owed is stored, so it outlives a restart.
"""

import asyncio
import logging
import sqlite3

from bot.storage.database import Database, Writer

log = logging.getLogger(__name__)

# No game can save during a rewrite. A larger file waits until none is in play, for a day at most.
QUICK_BYTES = 32 << 20
LONGEST_WAIT = 86400
_REST = 10  # times as long as the last rewrite took, so that deletions can't hog the writer


async def owe(db: Writer, now: float) -> None:
    await db.run("INSERT INTO erasures_owed (since) VALUES (?)", (now,))


class Eraser:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._lock = asyncio.Lock()
        self._rested_at = 0.0

    async def erase(self, now: float, *, quiet: bool) -> bool:
        """Do what is owed, if it can be done now. True if nothing is owed any longer."""
        db, clock = self._db, asyncio.get_running_loop().time
        async with self._lock:
            ((last, since),) = await db.rows("SELECT max(id), min(since) FROM erasures_owed")
            if last is None:
                return True
            size = await db.value(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            )
            may_stall = quiet or now - since > LONGEST_WAIT
            try:
                # While a backup reads, a rewrite would only fill the log.
                if not await db.scrub():
                    return False
                if not may_stall and (size > QUICK_BYTES or clock() < self._rested_at):
                    return False
                began = clock()
                await db.run("VACUUM")
                self._rested_at = clock() + _REST * (clock() - began)
                if not await db.scrub():
                    return False
                await db.run("DELETE FROM erasures_owed WHERE id <= ?", (last,))
            except sqlite3.OperationalError as error:
                log.warning("Erasing deleted data is put off, since the database failed: %s", error)
                return False
            return True
