"""Rulings that players dispute, and the aliases and blocks that admins made of them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.games.feud.survey import Answer, Question
from bot.storage.database import Reader, Transaction, Writer
from bot.storage.library.keys import fold, listed

CROWD = 0  # in place of a member's id


class Appeal(NamedTuple):
    """All the appeals for one guess as one answer. The texts are as they were when played."""

    id: int
    question_id: str
    answer_id: str  # empty for a crowd's miss, which names no answer
    question: str
    answer: str
    guess: str
    players: int
    against: bool = False  # it should not have counted as that answer


class Learned(NamedTuple):
    id: int
    question_id: str
    answer_id: str
    alias: str
    blocked: bool = False  # it never counts as that answer


async def add(
    tx: Transaction,
    guild_id: int,
    user_id: int,
    question: Question,
    answer: Answer | None,
    guess: str,
    *,
    against: bool = False,
    people: int = 1,
) -> None:
    """A second appeal of one guess by one player takes the place of the first."""
    answer_id, answer_text = (answer.id, answer.text) if answer else ("", "")
    about = (question.id, question.text, answer_id, answer_text, guess, fold(guess))
    await tx.run(
        "INSERT OR REPLACE INTO appeals (guild_id, user_id, question_id, question, answer_id,"
        " answer, guess, folded, against, people) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (guild_id, user_id, *about, against, people),
    )


async def counts(db: Reader, guild_id: int, user_id: int) -> tuple[int, int]:
    """How many appeals are waiting in the server, and how many of them are this member's."""
    sql = "SELECT count(*), total(user_id = ?) FROM appeals WHERE guild_id = ?"
    (row,) = await db.rows(sql, (user_id, guild_id))
    return row[0], int(row[1])


async def waiting(db: Reader, guild_id: int) -> list[Appeal]:
    """Oldest first."""
    return await db.all(
        Appeal,
        "SELECT min(id), question_id, answer_id, question, answer, guess, sum(people), against"
        " FROM appeals WHERE guild_id = ? GROUP BY question_id, folded, answer_id, against"
        " ORDER BY 1",
        (guild_id,),
    )


async def close(tx: Transaction, guild_id: int, appeal: Appeal) -> None:
    await tx.run(
        "DELETE FROM appeals WHERE guild_id = ? AND question_id = ? AND folded = ?"
        " AND answer_id = ? AND against = ?",
        (guild_id, appeal.question_id, fold(appeal.guess), appeal.answer_id, appeal.against),
    )


async def of_member(db: Reader, user_id: int) -> list[dict[str, int | str]]:
    """Their waiting appeals: all that packs keep about anyone."""
    sql = "SELECT guild_id, question, answer, guess FROM appeals WHERE user_id = ? ORDER BY id"
    return [dict(row) for row in await db.rows(sql, (user_id,))]


async def forget_member(db: Writer, user_id: int) -> None:
    await db.run("DELETE FROM appeals WHERE user_id = ?", (user_id,))


async def learn(tx: Transaction, guild_id: int, appeal: Appeal) -> None:
    """A wording can stand for only one answer of a question: the latest decision holds."""
    guess = appeal.guess
    await tx.run(
        "INSERT OR REPLACE INTO learned_aliases"
        " (guild_id, question_id, answer_id, alias, folded, blocked) VALUES (?, ?, ?, ?, ?, ?)",
        (guild_id, appeal.question_id, appeal.answer_id, guess, fold(guess), appeal.against),
    )


async def learned(
    db: Reader, guild_id: int, question_ids: Iterable[str] | None = None
) -> list[Learned]:
    """The server's aliases and blocks, oldest first: all, or those of some questions."""
    sql = (
        "SELECT id, question_id, answer_id, alias, blocked FROM learned_aliases WHERE guild_id = ?"
    )
    params: list[int | str] = [guild_id]
    if question_ids is not None:
        sql += " AND question_id IN (SELECT value FROM json_each(?))"
        params.append(listed(question_ids))
    return await db.all(Learned, f"{sql} ORDER BY id", params)


async def unlearn(db: Writer, guild_id: int, alias_id: int) -> None:
    await db.run("DELETE FROM learned_aliases WHERE guild_id = ? AND id = ?", (guild_id, alias_id))


async def drop_orphans(tx: Transaction, guild_id: int, built_in_ids: Iterable[str]) -> None:
    """Delete the appeals and aliases of questions that the server no longer has."""
    for table in ("appeals", "learned_aliases"):
        await tx.run(
            f"DELETE FROM {table} WHERE guild_id = ?"
            " AND question_id NOT IN (SELECT value FROM json_each(?)) AND NOT EXISTS"
            " (SELECT 1 FROM pack_questions q CROSS JOIN packs p ON p.edition = q.edition"
            " WHERE q.id = question_id)",
            (guild_id, listed(built_in_ids)),
        )
