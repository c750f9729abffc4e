"""The test servers that have been given their own copy of the slash commands."""

from bot.storage.database import Database, Reader


async def listed(db: Reader) -> list[int]:
    return await db.all(int, "SELECT guild_id FROM test_servers")


async def add(db: Database, server: int) -> None:
    await db.run("INSERT OR IGNORE INTO test_servers (guild_id) VALUES (?)", (server,))


async def remove(db: Database, server: int) -> None:
    await db.run("DELETE FROM test_servers WHERE guild_id = ?", (server,))
