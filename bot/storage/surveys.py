"""Surveys, their questions, and the responses to those still open."""

import json
from collections.abc import Sequence
from enum import StrEnum

import msgspec
from msgspec import Struct

from bot.storage.database import Params, Reader, Transaction, Writer


class Stage(StrEnum):
    OPEN = "open"
    CLOSING = "closing"  # being counted and grouped
    CLOSED = "closed"  # waiting for an admin
    PUBLISHED = "published"
    DISCARDED = "discarded"


class Survey(Struct, frozen=True):
    id: int
    guild_id: int
    name: str
    stage: Stage
    opened_at: float
    closes_at: float
    respondents: int
    samples: int
    channel_id: int | None
    message_id: int | None
    revision: int
    shown: int
    daily: int  # its one question is asked after the daily Feud (P7)
    language: str  # of its questions, as a pack's is written

    @property
    def finished(self) -> bool:
        return self.stage in (Stage.PUBLISHED, Stage.DISCARDED)

    def is_open(self, now: float) -> bool:
        return self.stage is Stage.OPEN and now < self.closes_at


async def _where(db: Reader, condition: str, params: Params = ()) -> list[Survey]:
    rows = await db.rows(f"SELECT * FROM surveys WHERE {condition} ORDER BY id", params)
    return msgspec.convert([dict(row) for row in rows], list[Survey])


async def find(db: Reader, guild_id: int, survey_id: int) -> Survey | None:
    return next(iter(await _where(db, "guild_id = ? AND id = ?", (guild_id, survey_id))), None)


async def unfinished(db: Reader, guild_id: int) -> list[Survey]:
    return [each for each in await _where(db, "guild_id = ?", (guild_id,)) if not each.finished]


async def to_close(db: Reader, now: float) -> list[Survey]:
    """Those whose time is up, and any whose closing or discarding was cut short."""
    due = "stage IN ('closing', 'discarded') OR stage = 'open' AND closes_at <= ?"
    return await _where(db, due, (now,))


async def dailies_to_review(db: Reader) -> list[Survey]:
    return await _where(db, "daily AND stage = 'closed'")


async def to_show(db: Reader) -> list[Survey]:
    return await _where(db, "revision != shown")


async def add(
    tx: Transaction,
    guild_id: int,
    name: str,
    texts: Sequence[str],
    opened_at: float,
    closes_at: float,
    daily: bool = False,
    language: str = "en",
) -> int:
    survey_id: int = await tx.value(
        "INSERT INTO surveys (guild_id, name, opened_at, closes_at, daily, language)"
        " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        (guild_id, name, opened_at, closes_at, daily, language),
    )
    await tx.run_many(
        "INSERT INTO survey_questions (survey_id, position, text) VALUES (?, ?, ?)",
        [(survey_id, position, text) for position, text in enumerate(texts)],
    )
    return survey_id


async def change(db: Writer, survey_id: int, **columns: object) -> None:
    """Set columns that the survey's message shows, which marks that for redrawing."""
    settings = "".join(f"{column} = :{column}, " for column in columns)
    await db.run(
        f"UPDATE surveys SET {settings}revision = revision + 1 WHERE id = :id",
        columns | {"id": survey_id},
    )


async def mark_shown(tx: Transaction, survey: Survey) -> None:
    await tx.run("UPDATE surveys SET shown = ? WHERE id = ?", (survey.revision, survey.id))


async def delete_finished(tx: Transaction) -> None:
    """Those whose message is up to date, and whose questions and responses have gone."""
    await tx.run(
        "DELETE FROM surveys WHERE stage IN ('published', 'discarded') AND revision = shown"
        " AND id NOT IN (SELECT survey_id FROM survey_questions)"
    )


async def questions(db: Reader, survey_id: int) -> list[str]:
    sql = "SELECT text FROM survey_questions WHERE survey_id = ? ORDER BY position"
    return await db.all(str, sql, (survey_id,))


async def delete_questions(tx: Transaction, survey_id: int) -> None:
    await tx.run("DELETE FROM survey_questions WHERE survey_id = ?", (survey_id,))


async def tally(db: Reader, survey_id: int, position: int) -> bytes | None:
    sql = "SELECT tally FROM survey_questions WHERE survey_id = ? AND position = ?"
    found: bytes | None = await db.value(sql, (survey_id, position))
    return found


async def save_tally(db: Writer, survey_id: int, position: int, packed: bytes) -> None:
    await db.run(
        "UPDATE survey_questions SET tally = ? WHERE survey_id = ? AND position = ?",
        (packed, survey_id, position),
    )


async def response(db: Reader, survey_id: int, user_id: int) -> list[str] | None:
    sql = "SELECT answers FROM survey_responses WHERE survey_id = ? AND user_id = ?"
    found = await db.value(sql, (survey_id, user_id))
    return found and list(json.loads(found))


async def save_response(
    tx: Transaction, survey_id: int, user_id: int, answers: Sequence[str]
) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO survey_responses VALUES (?, ?, ?)",
        (survey_id, user_id, json.dumps(answers, ensure_ascii=False)),
    )


async def delete_response(tx: Transaction, survey_id: int, user_id: int) -> None:
    sql = "DELETE FROM survey_responses WHERE survey_id = ? AND user_id = ?"
    await tx.run(sql, (survey_id, user_id))


async def delete_responses(db: Writer, survey_id: int, most: int) -> int:
    return await db.run(
        "DELETE FROM survey_responses WHERE survey_id = :id AND user_id IN"
        " (SELECT user_id FROM survey_responses WHERE survey_id = :id LIMIT :most)",
        {"id": survey_id, "most": most},
    )


async def rewrite_responses(tx: Transaction) -> None:
    """Gives the remaining responses fresh pages.

    SQLite zeroes a deleted row, but not the stray copies that it left when moving rows between
    pages. Those go only when the whole page is freed.
    """
    await tx.run("CREATE TABLE responses_kept AS SELECT * FROM survey_responses")
    await tx.run("DELETE FROM survey_responses")
    await tx.run("INSERT INTO survey_responses SELECT * FROM responses_kept")
    await tx.run("DROP TABLE responses_kept")


async def answered_by(db: Reader, user_id: int) -> list[Survey]:
    mine = "SELECT 1 FROM survey_responses WHERE survey_id = surveys.id AND user_id = ?"
    return await _where(db, f"EXISTS ({mine})", (user_id,))


async def count_answers(db: Reader, survey_id: int, position: int) -> dict[str, int]:
    return await db.pairs(
        "SELECT json_extract(answers, ?) AS said, count(*) FROM survey_responses"
        " WHERE survey_id = ? AND said != '' GROUP BY said",
        (f"$[{position}]", survey_id),
    )
