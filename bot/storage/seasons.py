"""A server's seasons, numbered from 1."""

from bot.storage.database import Reader, Transaction


async def current(db: Reader, guild_id: int) -> int:
    number = await db.value("SELECT max(number) FROM seasons WHERE guild_id = ?", (guild_id,))
    return int(number or 1)


async def began(db: Reader, guild_id: int) -> float | None:
    """When the current season did, unless it is the first."""
    sql = "SELECT started_at FROM seasons WHERE guild_id = ? ORDER BY number DESC LIMIT 1"
    return await db.one(float, sql, (guild_id,))


async def add(tx: Transaction, guild_id: int, number: int, now: float) -> None:
    await tx.run("INSERT INTO seasons VALUES (?, ?, ?)", (guild_id, number, now))
