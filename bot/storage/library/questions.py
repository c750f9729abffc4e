"""Editions, and the questions in them."""

import secrets
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from bot.games.feud.survey import Answer, Question
from bot.storage.database import Reader, Transaction, Writer
from bot.storage.library.keys import fold, listed, text_key

_COLUMNS = "q.id, q.text_key, q.size, q.folded, q.text, q.source, q.answers"
_answers = msgspec.json.Decoder(tuple[Answer, ...])


class Record(NamedTuple):
    """A question as it is stored: cheap to copy between editions and processes."""

    id: str
    text_key: int
    size: int
    folded: str
    text: str
    source: str
    answers: bytes
    language: str = "en"  # its pack's, in a record that was read to be played

    @classmethod
    def of(cls, question: Question) -> "Record":
        text, answers = question.text, question.answers
        encoded = msgspec.json.encode(answers)
        return cls(
            question.id, text_key(text), len(answers), fold(text), text, question.source, encoded
        )

    def question(self) -> Question:
        return Question(
            self.id, self.text, _answers.decode(self.answers), self.source, self.language
        )


async def new_edition(tx: Transaction, guild_id: int, expires_at: float | None) -> int:
    sql = "INSERT INTO pack_editions (guild_id, expires_at) VALUES (?, ?) RETURNING id"
    return int(await tx.value(sql, (guild_id, expires_at)))


async def keep(tx: Transaction, edition: int) -> None:
    await tx.run("UPDATE pack_editions SET expires_at = NULL WHERE id = ?", (edition,))


async def retire(tx: Transaction, edition: int) -> None:
    """Leave the edition for the next sweep."""
    await tx.run("UPDATE pack_editions SET expires_at = 0 WHERE id = ?", (edition,))


async def expired(db: Reader, now: float) -> list[int]:
    return await db.all(int, "SELECT id FROM pack_editions WHERE expires_at <= ?", (now,))


async def erase_some(tx: Transaction, edition: int, now: float, limit: int) -> bool:
    """Delete part of an expired edition, and the edition once it is empty. True if more is left."""
    # An expiry of zero is final: no Save can take up what is half erased.
    sql = "UPDATE pack_editions SET expires_at = 0 WHERE id = ? AND expires_at <= ?"
    if not await tx.run(sql, (edition, now)):
        return False
    erased = await tx.run(
        "DELETE FROM pack_questions WHERE rowid IN"
        " (SELECT rowid FROM pack_questions WHERE edition = ? ORDER BY position LIMIT ?)",
        (edition, limit),
    )
    if erased < limit:
        await tx.run("DELETE FROM pack_editions WHERE id = ?", (edition,))
    return erased == limit


async def insert(db: Writer, edition: int, first: int, records: list[Record]) -> None:
    """Write from position `first` on. A record with no id gets one that no other ever had."""
    # One statement, not one a row: each would wait its turn for the interpreter lock.
    values = ", ".join(["(?, ?, ?, ?, ?, ?, ?, ?, ?)"] * len(records))
    params = [
        value
        for position, record in enumerate(records, first)
        for value in (edition, position, record.id or f"{edition}.{position}", *record[1:-1])
    ]
    if records:
        await db.run(f"INSERT INTO pack_questions VALUES {values}", params)


async def append(tx: Transaction, edition: int, record: Record) -> None:
    sql = "SELECT coalesce(max(position) + 1, 0) FROM pack_questions WHERE edition = ?"
    # The last position may have been a removed question's, and its id must not come back.
    record = record._replace(id=f"{edition}.x{secrets.token_hex(6)}")
    await insert(tx, edition, await tx.value(sql, (edition,)), [record])


async def update(tx: Transaction, edition: int, record: Record) -> None:
    await tx.run(
        "UPDATE pack_questions SET text_key = ?, size = ?, folded = ?, text = ?, source = ?,"
        " answers = ? WHERE id = ? AND +edition = ?",
        (*record[1:-1], record.id, edition),
    )


async def remove(tx: Transaction, edition: int, question_id: str) -> None:
    sql = "DELETE FROM pack_questions WHERE id = ? AND +edition = ?"
    await tx.run(sql, (question_id, edition))


async def page(db: Reader, edition: int, offset: int, limit: int) -> list[Record]:
    sql = f"SELECT {_COLUMNS} FROM pack_questions q WHERE edition = ? ORDER BY position"
    return await db.all(Record, f"{sql} LIMIT ? OFFSET ?", (edition, limit, offset))


async def after(db: Reader, edition: int, position: int, limit: int) -> tuple[list[Record], int]:
    """The next records in written order, and the position to go on from."""
    rows = await db.rows(
        f"SELECT {_COLUMNS}, position FROM pack_questions q WHERE edition = ? AND position > ?"
        " ORDER BY position LIMIT ?",
        (edition, position, limit),
    )
    return [Record(*row[:-1]) for row in rows], rows[-1]["position"] if rows else position


async def with_keys(db: Reader, edition: int, keys: Iterable[int]) -> dict[int, Record]:
    records = await db.all(
        Record,
        f"SELECT {_COLUMNS} FROM pack_questions q"
        " WHERE edition = ? AND text_key IN (SELECT value FROM json_each(?))",
        (edition, listed(keys)),
    )
    return {record.text_key: record for record in records}


async def count_shared(db: Reader, edition: int, other: int) -> int:
    """How many of one edition's questions the other has too."""
    sql = (
        "SELECT count(*) FROM pack_questions q WHERE edition = ? AND EXISTS"
        " (SELECT 1 FROM pack_questions WHERE edition = ? AND text_key = q.text_key)"
    )
    return int(await db.value(sql, (edition, other)))


async def search(db: Reader, edition: int, words: list[str], limit: int) -> list[Record]:
    """The first questions that hold all of these folded words."""
    tests = " AND instr(folded, ?)" * len(words)
    sql = f"SELECT {_COLUMNS} FROM pack_questions q WHERE edition = ?{tests} ORDER BY position"
    return await db.all(Record, f"{sql} LIMIT ?", (edition, *words, limit))


async def in_edition(db: Reader, edition: int, question_id: str) -> Record | None:
    sql = f"SELECT {_COLUMNS} FROM pack_questions q WHERE id = ? AND +edition = ?"
    return await db.one(Record, sql, (question_id, edition))


async def by_ids(db: Reader, guild_id: int, ids: Iterable[str]) -> dict[str, Record]:
    """Those of the ids that are in one of the server's packs."""
    records = await db.all(
        Record,
        f"SELECT {_COLUMNS}, p.language FROM json_each(?) wanted"
        " CROSS JOIN pack_questions q ON q.id = wanted.value"
        " CROSS JOIN packs p ON p.edition = q.edition WHERE p.guild_id = ?",
        (listed(ids), guild_id),
    )
    return {record.id: record for record in records}
