"""Finding a person in saved games, which are stored whole."""

import sqlite3

from bot.storage.database import Reader

_HOLDING = "SELECT game, guild_id, channel_id, state, {} AS in_play FROM {} WHERE instr(state, ?1)"


async def games_holding(db: Reader, piece: bytes) -> list[sqlite3.Row]:
    live, ended = _HOLDING.format(1, "live_games"), _HOLDING.format(0, "ended_games")
    return await db.rows(f"{live} UNION ALL {ended}", (piece,))
