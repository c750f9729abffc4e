"""What an admin does to a server's Make-Your-Own cards (F4) and to the emoji on its dice."""

from collections.abc import Collection

from bot.games.fanzy.cards import Card
from bot.games.fanzy.dice import Face
from bot.games.play import Refusal
from bot.storage import cards as stored
from bot.storage.cards import SavedCard
from bot.storage.database import Database, Reader

MAX_CARDS = 200


async def get(db: Reader, guild_id: int, card_id: int) -> SavedCard:
    saved = await stored.by_id(db, guild_id, card_id)
    if saved is None:
        raise Refusal("no_such_card", "That card has been removed. `/cards list` shows the rest.")
    return saved


async def find(db: Reader, guild_id: int, title: str) -> SavedCard:
    saved = await stored.by_title(db, guild_id, " ".join(title.split()))
    if saved is None:
        raise Refusal(
            "no_such_card", "This server has no card with that title. `/cards list` shows them all."
        )
    return saved


async def check_room(db: Reader, guild_id: int, title: str, card_id: int | None = None) -> None:
    """Refuse a title that another card has, or a new card past the limit."""
    namesake = await stored.by_title(db, guild_id, title)
    if namesake and namesake.id != card_id:
        raise Refusal(
            "title_taken",
            "This server has a card with that title already. Choose another title, or change "
            "that card with `/cards edit`.",
        )
    if card_id is None and await stored.count(db, guild_id) >= MAX_CARDS:
        raise Refusal(
            "too_many_cards",
            f"This server has {MAX_CARDS} cards, which is the limit. "
            "Make room with `/cards remove`.",
        )


async def save(db: Database, guild_id: int, card: Card, card_id: int | None = None) -> None:
    """Add a card or, given its id, replace one. Games under way keep their own copies."""
    async with db.transaction() as tx:
        await check_room(tx, guild_id, card.title, card_id)
        if card_id is None:
            await stored.add(tx, guild_id, card)
        else:
            await get(tx, guild_id, card_id)
            await stored.replace(tx, guild_id, card_id, card)


async def remove(db: Database, guild_id: int, card_id: int) -> Card:
    async with db.transaction() as tx:
        saved = await get(tx, guild_id, card_id)
        await stored.remove(tx, guild_id, card_id)
    return saved.card


async def give_emoji(db: Database, guild_id: int, face: Face, emoji_id: int, markup: str) -> None:
    async with db.transaction() as tx:
        await stored.set_emoji(tx, guild_id, face, emoji_id, markup)


async def reset_emoji(db: Database, guild_id: int, faces: Collection[Face]) -> None:
    async with db.transaction() as tx:
        await stored.clear_emoji(tx, guild_id, faces)


async def drop_lost_emoji(db: Database, guild_id: int, existing: Collection[int]) -> None:
    """A face whose emoji the server has deleted goes back to its default."""
    given = await stored.emoji_ids(db, guild_id)
    if lost := [face for face, emoji_id in given.items() if emoji_id not in existing]:
        await reset_emoji(db, guild_id, lost)
