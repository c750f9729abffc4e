"""Which questions a server has seen, and which of its own it should see next."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from bot.games.feud.survey import MAX_ANSWERS
from bot.storage.database import Reader, Transaction, Writer
from bot.storage.library.keys import listed
from bot.storage.library.packs import OwnPack
from bot.storage.library.questions import Record

_PRIME = 2**31 - 1
_TOP = 2000  # questions
_EACH = "(SELECT value FROM json_each(?))"


class Shuffle(NamedTuple):
    """An order for questions that Python and SQL both work out from their keys."""

    factor: int
    offset: int

    def place(self, text_key: int) -> int:
        return (text_key % _PRIME * self.factor + self.offset) % _PRIME


class Order(Enum):
    BIGGEST = "last_seen, q.size DESC, place"
    SHUFFLED = "last_seen, place"
    AS_WRITTEN = "last_seen, position"


class InLine(NamedTuple):
    record: Record
    position: int
    turn: int  # 0 if unseen


async def next_in_line(
    db: Reader,
    guild_id: int,
    packs: Sequence[OwnPack],
    order: Order,
    shuffle: Shuffle,
    *,
    min_size: int,
    without: Iterable[int],
    limit: int,
) -> list[InLine]:
    """The first questions of these packs in that order, each text once."""
    # The scan touches only indexes; just the rows that it picks are read.
    sql = f"""
        SELECT q.id, q.text_key, q.size, folded, text, source, answers, language,
            q.position, last_seen
        FROM (
            SELECT q.rowid AS picked, p.language, coalesce(s.turn, 0) AS last_seen,
                (q.text_key % {_PRIME} * ? + ?) % {_PRIME} AS place
            FROM packs p
            CROSS JOIN pack_questions q INDEXED BY pack_questions_to_deal ON q.edition = p.edition
            LEFT JOIN seen_questions s ON s.guild_id = p.guild_id AND s.text_key = q.text_key
            WHERE p.guild_id = ? AND p.id IN {_EACH} AND q.size >= ?
                AND (place < ? OR q.size > ?) AND q.text_key NOT IN {_EACH}
            ORDER BY {order.value} LIMIT ?
        ) CROSS JOIN pack_questions q ON q.rowid = picked"""
    fixed = (*shuffle, guild_id, listed(pack.id for pack in packs), min_size)
    excluded = listed(without)

    async def scan(rows: int, cut: int = _PRIME, bigger: int = MAX_ANSWERS) -> list[InLine]:
        found = await db.rows(sql, (*fixed, cut, bigger, excluded, rows))
        return [InLine(Record(*row[:-2]), *row[-2:]) for row in found]

    # Most of a scan's cost is asking whether each question was seen. If the top of the shuffle
    # holds enough unseen ones, then further down only a bigger question could come before them.
    cut = _PRIME * _TOP // sum(pack.size for pack in packs)
    if cut < _PRIME and order in (Order.BIGGEST, Order.SHUFFLED):
        line = await scan(limit, cut)
        if len(_distinct(line)) == limit and not any(each.turn for each in line):
            if order is Order.BIGGEST:
                line += await scan(limit, 0, min(each.record.size for each in line))
            return _distinct(line)
    # A text can be in every pack, so look further until there are enough different ones.
    rows = limit * 2
    while len(_distinct(line := await scan(rows))) < limit and len(line) == rows:
        rows *= 8
    return _distinct(line)


def _distinct(line: list[InLine]) -> list[InLine]:
    return list({each.record.text_key: each for each in line}.values())


async def turns(db: Reader, guild_id: int, keys: Mapping[str, int]) -> dict[str, int]:
    """When each question was last seen, under its id or its text. `keys` maps id to text key."""
    select = "SELECT question_id, text_key, turn FROM seen_questions WHERE guild_id = ?"
    rows = await db.rows(
        f"{select} AND text_key IN {_EACH} UNION {select} AND question_id IN {_EACH} ORDER BY turn",
        (guild_id, listed(keys.values()), guild_id, listed(keys)),
    )
    by_id = {row["question_id"]: row["turn"] for row in rows}
    by_key = {row["text_key"]: row["turn"] for row in rows}
    return {id_: max(by_id.get(id_, 0), by_key.get(key, 0)) for id_, key in keys.items()}


async def mark(tx: Transaction, guild_id: int, keys: Mapping[str, int]) -> None:
    await tx.run_many(
        "INSERT OR REPLACE INTO seen_questions (guild_id, question_id, text_key) VALUES (?, ?, ?)",
        [(guild_id, question_id, key) for question_id, key in keys.items()],
    )


async def carry_over(tx: Transaction, guild_id: int, old_key: int, new_key: int) -> None:
    """A question that was seen stays seen when it is reworded."""
    await tx.run(
        "INSERT OR IGNORE INTO seen_questions (guild_id, question_id, text_key)"
        " SELECT guild_id, question_id, ? FROM seen_questions WHERE guild_id = ? AND text_key = ?",
        (new_key, guild_id, old_key),
    )


async def counts(db: Reader, guild_id: int, pack_ids: Iterable[int]) -> dict[int, int]:
    """How many questions of each of these packs the server has seen, by pack id."""
    return await db.pairs(
        "SELECT p.id, count(*) FROM packs p CROSS JOIN pack_questions q ON q.edition = p.edition"
        " CROSS JOIN seen_questions s ON s.guild_id = p.guild_id AND s.text_key = q.text_key"
        f" WHERE p.guild_id = ? AND p.id IN {_EACH} GROUP BY p.id",
        (guild_id, listed(pack_ids)),
    )


async def clear_some(db: Writer, guild_id: int, limit: int) -> int:
    return await db.run(
        "DELETE FROM seen_questions WHERE turn IN"
        " (SELECT turn FROM seen_questions WHERE guild_id = ? LIMIT ?)",
        (guild_id, limit),
    )


async def clear(db: Writer, guild_id: int, keys: Iterable[int]) -> None:
    sql = f"DELETE FROM seen_questions WHERE guild_id = ? AND text_key IN {_EACH}"
    await db.run(sql, (guild_id, listed(keys)))


async def clear_ids(tx: Transaction, guild_id: int, ids: Iterable[str]) -> None:
    sql = f"DELETE FROM seen_questions WHERE guild_id = ? AND question_id IN {_EACH}"
    await tx.run(sql, (guild_id, listed(ids)))
