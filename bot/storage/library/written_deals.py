"""The questions that games under way were dealt in written order."""

from typing import NamedTuple

import msgspec

from bot.storage.database import Reader, Transaction, Writer

OPENING_SECONDS = 10  # a game with no lobby is dealt just before it is first saved

_UNDER_WAY = f"""leader IN (
    SELECT leader FROM written_deals WHERE guild_id = :guild_id AND (
        game_id IN (SELECT id FROM live_games)
        OR abs(:now - dealt_at) < {OPENING_SECONDS}
            AND game_id NOT IN (SELECT id FROM ended_games)
    ))"""


class WrittenDeal(NamedTuple):
    game_id: str
    channel_id: int
    leader: str  # the first game to be dealt these questions
    hand: list[list[str]]  # question ids: Face Off, Fast Money, spares


async def under_way(db: Reader, guild_id: int, pack: str, now: float) -> list[WrittenDeal]:
    """Oldest first, every deal of questions that some game is still playing."""
    rows = await db.rows(
        "SELECT game_id, channel_id, leader, hand FROM written_deals"
        f" WHERE guild_id = :guild_id AND pack = :pack AND {_UNDER_WAY} ORDER BY rowid",
        {"guild_id": guild_id, "pack": pack, "now": now},
    )
    return [WrittenDeal(row[0], row[1], row[2], msgspec.json.decode(row[3])) for row in rows]


async def add(tx: Transaction, guild_id: int, pack: str, deal: WrittenDeal, now: float) -> None:
    """Also drops those that no game is playing any more."""
    await tx.run(
        "INSERT OR REPLACE INTO written_deals"
        " (game_id, channel_id, leader, hand, guild_id, pack, dealt_at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (*deal[:3], msgspec.json.encode(deal.hand), guild_id, pack, now),
    )
    await tx.run(
        f"DELETE FROM written_deals WHERE guild_id = :guild_id AND NOT {_UNDER_WAY}",
        {"guild_id": guild_id, "now": now},
    )


async def clear(db: Writer, guild_id: int, pack: str | None) -> None:
    sql = "DELETE FROM written_deals WHERE guild_id = ? AND pack = coalesce(?, pack)"
    await db.run(sql, (guild_id, pack))
