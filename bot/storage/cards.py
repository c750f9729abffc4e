"""A server's own Challenge Cards, and the emoji that it has given to faces."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.games.fanzy.cards import Card
from bot.games.fanzy.dice import FOOTBALL, Face
from bot.storage.database import Reader, Transaction, Writer

_SELECT = "SELECT id, title, symbols, count, dice FROM cards WHERE guild_id = ?"


class SavedCard(NamedTuple):
    id: int
    card: Card


class Draft(NamedTuple):
    id: int
    card: Card
    replaces: int | None


def _saved(card_id: int, title: str, symbols: str, count: int, dice: str) -> SavedCard:
    return SavedCard(card_id, Card(title, tuple(symbols.split()), count, dice))


def _columns(card: Card) -> tuple[str, str, str, int]:
    return card.title, card.title.casefold(), " ".join(card.symbols), card.count


async def all_cards(db: Reader, guild_id: int, dice: str | None = None) -> list[SavedCard]:
    """For one set of dice, or for any."""
    sql = f"{_SELECT} AND dice = coalesce(?, dice) ORDER BY title_key"
    return await db.all(_saved, sql, (guild_id, dice))


async def count(db: Reader, guild_id: int) -> int:
    return int(await db.value("SELECT count(*) FROM cards WHERE guild_id = ?", (guild_id,)))


async def by_id(db: Reader, guild_id: int, card_id: int) -> SavedCard | None:
    return await db.one(_saved, f"{_SELECT} AND id = ?", (guild_id, card_id))


async def by_title(db: Reader, guild_id: int, title: str) -> SavedCard | None:
    return await db.one(_saved, f"{_SELECT} AND title_key = ?", (guild_id, title.casefold()))


async def add(tx: Transaction, guild_id: int, card: Card) -> None:
    await tx.run(
        "INSERT INTO cards (title, title_key, symbols, count, dice, guild_id)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (*_columns(card), card.dice, guild_id),
    )


async def replace(tx: Transaction, guild_id: int, card_id: int, card: Card) -> None:
    await tx.run(
        "UPDATE cards SET title = ?, title_key = ?, symbols = ?, count = ?"
        " WHERE guild_id = ? AND id = ?",
        (*_columns(card), guild_id, card_id),
    )


async def remove(tx: Transaction, guild_id: int, card_id: int) -> None:
    await tx.run("DELETE FROM cards WHERE guild_id = ? AND id = ?", (guild_id, card_id))


async def add_draft(
    tx: Transaction, guild_id: int, card: Card, replaces: int | None, now: float
) -> Draft:
    draft_id = await tx.value(
        "INSERT INTO card_drafts (guild_id, card_id, title, symbols, count, dice, opened_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        (guild_id, replaces, card.title, " ".join(card.symbols), card.count, card.dice, now),
    )
    return Draft(draft_id, card, replaces)


async def draft(db: Reader, guild_id: int, draft_id: int) -> Draft | None:
    sql = "SELECT id, title, symbols, count, dice, card_id FROM card_drafts"
    row = await db.row(f"{sql} WHERE guild_id = ? AND id = ?", (guild_id, draft_id))
    return Draft(*_saved(*row[:5]), row["card_id"]) if row else None


async def change_draft(tx: Transaction, guild_id: int, draft_id: int, card: Card) -> None:
    await tx.run(
        "UPDATE card_drafts SET title = ?, symbols = ?, count = ? WHERE guild_id = ? AND id = ?",
        (card.title, " ".join(card.symbols), card.count, guild_id, draft_id),
    )


async def drop_draft(tx: Transaction, guild_id: int, draft_id: int) -> None:
    await tx.run("DELETE FROM card_drafts WHERE guild_id = ? AND id = ?", (guild_id, draft_id))


async def drop_drafts_before(db: Writer, time: float) -> None:
    await db.run("DELETE FROM card_drafts WHERE opened_at < ?", (time,))


async def face_emoji(db: Reader, guild_id: int, dice: str = FOOTBALL) -> dict[Face, str]:
    """The faces that the server has given an emoji of its own, as `<:name:id>`."""
    sql = "SELECT face, markup FROM face_emoji WHERE guild_id = ? AND dice = ?"
    return await db.pairs(sql, (guild_id, dice))


async def emoji_ids(db: Reader, guild_id: int) -> set[int]:
    return set(await db.all(int, "SELECT emoji_id FROM face_emoji WHERE guild_id = ?", (guild_id,)))


async def servers_with_emoji(db: Reader) -> list[int]:
    return await db.all(int, "SELECT DISTINCT guild_id FROM face_emoji")


async def set_emoji(
    db: Writer, guild_id: int, emoji: Mapping[Face, tuple[int, str]], dice: str = FOOTBALL
) -> None:
    """Each emoji is its id and its markup."""
    await db.run_many(
        "INSERT OR REPLACE INTO face_emoji (guild_id, dice, face, emoji_id, markup)"
        " VALUES (?, ?, ?, ?, ?)",
        [(guild_id, dice, face, *its) for face, its in emoji.items()],
    )


async def clear_emoji(
    db: Writer, guild_id: int, faces: Iterable[Face], dice: str = FOOTBALL
) -> None:
    await db.run_many(
        "DELETE FROM face_emoji WHERE guild_id = ? AND dice = ? AND face = ?",
        [(guild_id, dice, face) for face in faces],
    )


async def drop_emoji(db: Writer, guild_id: int, emoji_ids: Iterable[int]) -> None:
    await db.run_many(
        "DELETE FROM face_emoji WHERE guild_id = ? AND emoji_id = ?",
        [(guild_id, emoji_id) for emoji_id in emoji_ids],
    )
