"""What an admin does to a server's Make-Your-Own cards (F4) and to the emoji on its dice."""

from collections.abc import Callable, Collection

from bot.games.fanzy.cards import Card, make_card
from bot.games.play import Refusal
from bot.storage import cards as stored
from bot.storage.cards import Draft, SavedCard
from bot.storage.database import Database, Reader

MAX_CARDS = 200
DRAFT_SECONDS = 24 * 3600


async def get(db: Reader, guild_id: int, card_id: int) -> SavedCard:
    saved = await stored.by_id(db, guild_id, card_id)
    if saved is None:
        raise Refusal("fanzy.no_such_card.removed")
    return saved


async def find(db: Reader, guild_id: int, title: str) -> SavedCard:
    saved = await stored.by_title(db, guild_id, " ".join(title.split()))
    if saved is None:
        raise Refusal("fanzy.no_such_card.title")
    return saved


async def check_room(db: Reader, guild_id: int) -> None:
    if await stored.count(db, guild_id) >= MAX_CARDS:
        raise Refusal("fanzy.too_many_cards", most=MAX_CARDS)


async def check(db: Reader, guild_id: int, draft: Draft) -> Card:
    """The card as it would be saved, or a refusal that says why it can't be."""
    card = make_card(draft.card.title, draft.card.symbols, draft.card.count, draft.card.dice)
    if draft.replaces is None:
        await check_room(db, guild_id)
    else:
        await get(db, guild_id, draft.replaces)
    namesake = await stored.by_title(db, guild_id, card.title)
    if namesake and namesake.id != draft.replaces:
        raise Refusal("fanzy.title_taken")
    return card


async def open_draft(
    db: Database, guild_id: int, card: Card, now: float, replaces: int | None = None
) -> Draft:
    async with db.transaction() as tx:
        if replaces is None:
            await check_room(tx, guild_id)
        return await stored.add_draft(tx, guild_id, card, replaces, now)


async def get_draft(db: Reader, guild_id: int, draft_id: int) -> Draft:
    draft = await stored.draft(db, guild_id, draft_id)
    if draft is None:
        raise Refusal("fanzy.no_draft")
    return draft


async def change_draft(
    db: Database, guild_id: int, draft_id: int, change: Callable[[Card], Card]
) -> Draft:
    async with db.transaction() as tx:
        draft = await get_draft(tx, guild_id, draft_id)
        card = change(draft.card)
        await stored.change_draft(tx, guild_id, draft_id, card)
    return draft._replace(card=card)


async def discard_draft(db: Database, guild_id: int, draft_id: int) -> None:
    async with db.transaction() as tx:
        await get_draft(tx, guild_id, draft_id)
        await stored.drop_draft(tx, guild_id, draft_id)


async def expire_drafts(db: Database, now: float) -> None:
    await stored.drop_drafts_before(db, now - DRAFT_SECONDS)


async def save(db: Database, guild_id: int, draft_id: int) -> Card:
    """Games under way keep their own copies of their cards."""
    async with db.transaction() as tx:
        draft = await get_draft(tx, guild_id, draft_id)
        card = await check(tx, guild_id, draft)
        if draft.replaces is None:
            await stored.add(tx, guild_id, card)
        else:
            await stored.replace(tx, guild_id, draft.replaces, card)
        await stored.drop_draft(tx, guild_id, draft_id)
    return card


async def remove(db: Database, guild_id: int, card_id: int) -> Card:
    async with db.transaction() as tx:
        saved = await get(tx, guild_id, card_id)
        await stored.remove(tx, guild_id, card_id)
    return saved.card


async def drop_lost_emoji(db: Database, guild_id: int, existing: Collection[int]) -> None:
    """A face whose emoji the server has deleted goes back to its default."""
    if lost := (await stored.emoji_ids(db, guild_id)).difference(existing):
        await stored.drop_emoji(db, guild_id, lost)
