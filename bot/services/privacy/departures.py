"""A server's data is deleted 30 days after it removes the bot, unless the bot comes back."""

import logging
from collections.abc import Callable

from bot.storage import departures as stored
from bot.storage import erasing
from bot.storage.database import Database

log = logging.getLogger(__name__)

KEEP_DAYS = 30
_BATCH = 200  # rows to a transaction, so that live games' saves get their turn

IsMember = Callable[[int], bool]


async def removed(db: Database, guild_id: int, now: float) -> None:
    async with db.transaction() as tx:
        await stored.cancel(tx, [guild_id])  # the latest removal is the one that counts
        await stored.add(tx, [guild_id], now)


async def returned(db: Database, guild_id: int) -> None:
    await stored.cancel(db, [guild_id])


async def find_removals(db: Database, is_member: IsMember, now: float) -> None:
    """Discord says nothing of a removal while the bot is offline, so its 30 days start now."""
    known = await stored.servers_with_data(db)
    await stored.add(db, (guild_id for guild_id in known if not is_member(guild_id)), now)


async def delete_next(db: Database, is_member: IsMember, now: float) -> bool:
    """Delete one server whose time is up, if there is one. `is_member` must be up to date."""
    async with db.transaction() as tx:
        await stored.cancel(tx, filter(is_member, await stored.departed(tx)))
        guild_id = await stored.begin_next(tx, now - KEEP_DAYS * 86400)
    if guild_id is None:
        return False
    tables = await stored.server_tables(db)
    for root in (table for table in tables if table.depth == 0):
        children = [table for table in tables if table.depth and table.root == root.name]
        more = True
        while more:
            # Left to cascade, one pack's 20,000 questions would go in a single transaction.
            for child in children:
                while await stored.delete_some(db, child, guild_id, _BATCH):
                    pass
            more = await stored.delete_some(db, root, guild_id, _BATCH) > 0
    async with db.transaction() as tx:
        await stored.finish(tx, guild_id)
        await erasing.owe(tx, now)
    await db.scrub()
    log.info("Deleted the data of server %d, which removed the bot", guild_id)
    return True
