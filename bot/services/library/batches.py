"""Big packs are read, written and erased a little at a time, so a game's save never waits long."""

from collections.abc import AsyncIterator, Iterable, Iterator

import msgspec

from bot.storage.database import Database, Reader
from bot.storage.library import questions
from bot.storage.library.questions import Record

BATCH_QUESTIONS = 200
BATCH_BYTES = 200_000

_decoder = msgspec.msgpack.Decoder(list[Record])


def batched(records: Iterable[Record]) -> Iterator[list[Record]]:
    batch: list[Record] = []
    weight = 0
    for record in records:
        batch.append(record)
        weight += len(record.answers)
        if len(batch) == BATCH_QUESTIONS or weight >= BATCH_BYTES:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


def seal(batch: list[Record]) -> bytes:
    """For the trip between processes: unpickling a whole pack at once would hold up the bot."""
    return msgspec.msgpack.encode(batch)


def unseal(sealed: bytes) -> list[Record]:
    return _decoder.decode(sealed)


async def read(db: Reader, edition: int) -> AsyncIterator[list[Record]]:
    position = -1
    while True:
        batch, position = await questions.after(db, edition, position, BATCH_QUESTIONS)
        if not batch:
            return
        yield batch


class Writer:
    """Fills a new edition. Unless a pack takes it up by `expires_at`, it is swept away."""

    def __init__(self, db: Database, edition: int) -> None:
        self._db = db
        self.edition = edition
        self.size = 0

    @classmethod
    async def begin(cls, db: Database, guild_id: int, expires_at: float) -> "Writer":
        async with db.transaction() as tx:
            return cls(db, await questions.new_edition(tx, guild_id, expires_at))

    async def write(self, records: Iterable[Record]) -> None:
        for batch in batched(records):
            await questions.insert(self._db, self.edition, self.size, batch)
            self.size += len(batch)


async def sweep(db: Database, now: float) -> None:
    """Erase expired drafts, deleted and replaced packs, and what a crash left half written."""
    for edition in await questions.expired(db, now):
        more = True
        while more:
            async with db.transaction() as tx:
                more = await questions.erase_some(tx, edition, now, BATCH_QUESTIONS)
