"""A server's seasons, numbered from 1."""

from bot.storage.database import Reader, Transaction


async def current(db: Reader, guild_id: int) -> int:
    number = await db.value("SELECT max(number) FROM seasons WHERE guild_id = ?", (guild_id,))
    return int(number or 1)


async def starts(db: Reader, guild_id: int) -> dict[int, float]:
    """When each season after the first began."""
    rows = await db.rows("SELECT number, started_at FROM seasons WHERE guild_id = ?", (guild_id,))
    return {row["number"]: row["started_at"] for row in rows}


async def add(tx: Transaction, guild_id: int, number: int, now: float) -> None:
    await tx.run("INSERT INTO seasons VALUES (?, ?, ?)", (guild_id, number, now))
