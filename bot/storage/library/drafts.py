"""Imports that have been previewed and not yet saved."""

from typing import NamedTuple

import msgspec

from bot.storage.database import Reader, Transaction


class Draft(NamedTuple):
    edition: int  # which is also the draft's id
    name: str
    credit: str
    size: int
    expires_at: float
    language: str


async def add(tx: Transaction, draft: Draft, warnings: bytes) -> None:
    """`warnings` is a JSON list of text."""
    await tx.run(
        "INSERT INTO pack_drafts (edition, name, credit, size, language, warnings)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (draft.edition, draft.name, draft.credit, draft.size, draft.language, warnings),
    )


async def waiting(db: Reader, guild_id: int, now: float) -> list[Draft]:
    """Newest first."""
    return await db.all(
        Draft,
        "SELECT edition, name, credit, size, expires_at, language FROM pack_drafts"
        " JOIN pack_editions ON id = edition WHERE guild_id = ? AND expires_at > ?"
        " ORDER BY edition DESC",
        (guild_id, now),
    )


async def warnings(db: Reader, draft: Draft) -> list[str]:
    stored = await db.value("SELECT warnings FROM pack_drafts WHERE edition = ?", (draft.edition,))
    return msgspec.json.decode(stored or b"[]", type=list[str])


async def rename(tx: Transaction, draft: Draft, name: str) -> None:
    await tx.run("UPDATE pack_drafts SET name = ? WHERE edition = ?", (name, draft.edition))


async def set_language(tx: Transaction, draft: Draft, language: str) -> None:
    sql = "UPDATE pack_drafts SET language = ? WHERE edition = ?"
    await tx.run(sql, (language, draft.edition))


async def remove(tx: Transaction, draft: Draft) -> None:
    await tx.run("DELETE FROM pack_drafts WHERE edition = ?", (draft.edition,))
