"""A server's own packs, and which of the built-in ones it has switched off or on."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction
from bot.storage.library.keys import fold


class OwnPack(NamedTuple):
    id: int
    name: str
    credit: str
    enabled: int
    edition: int
    size: int
    revision: int
    reserved: int
    language: str


async def own(db: Reader, guild_id: int) -> list[OwnPack]:
    sql = f"SELECT {', '.join(OwnPack._fields)} FROM packs WHERE guild_id = ? ORDER BY name_key"
    return await db.all(OwnPack, sql, (guild_id,))


async def add(
    tx: Transaction, guild_id: int, name: str, credit: str, edition: int, size: int, language: str
) -> None:
    await tx.run(
        "INSERT INTO packs (guild_id, name, name_key, credit, edition, size, language)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (guild_id, name, fold(name), credit, edition, size, language),
    )


async def revise(tx: Transaction, pack: OwnPack) -> None:
    """Record that the pack's questions have changed."""
    await tx.run(
        "UPDATE packs SET credit = ?, edition = ?, size = ?, revision = revision + 1 WHERE id = ?",
        (pack.credit, pack.edition, pack.size, pack.id),
    )


async def change(tx: Transaction, pack_id: int, **columns: object) -> None:
    settings = ", ".join(f"{column} = :{column}" for column in columns)
    await tx.run(f"UPDATE packs SET {settings} WHERE id = :id", columns | {"id": pack_id})


async def rename(tx: Transaction, pack_id: int, name: str) -> None:
    await change(tx, pack_id, name=name, name_key=fold(name))


async def remove(tx: Transaction, pack_id: int) -> None:
    await tx.run("DELETE FROM packs WHERE id = ?", (pack_id,))


async def disabled_built_ins(db: Reader, guild_id: int) -> set[str]:
    sql = "SELECT slug FROM disabled_built_in_packs WHERE guild_id = ?"
    return set(await db.all(str, sql, (guild_id,)))


async def adopted_built_ins(db: Reader, guild_id: int) -> set[str]:
    """Those that it has enabled although they are not in its language."""
    sql = "SELECT slug FROM adopted_built_in_packs WHERE guild_id = ?"
    return set(await db.all(str, sql, (guild_id,)))


async def set_adopted(tx: Transaction, guild_id: int, slug: str, adopted: bool) -> None:
    await tx.run(
        "INSERT OR IGNORE INTO adopted_built_in_packs (guild_id, slug) VALUES (?, ?)"
        if adopted
        else "DELETE FROM adopted_built_in_packs WHERE guild_id = ? AND slug = ?",
        (guild_id, slug),
    )


async def set_built_in_enabled(tx: Transaction, guild_id: int, slug: str, enabled: bool) -> None:
    await tx.run(
        "DELETE FROM disabled_built_in_packs WHERE guild_id = ? AND slug = ?"
        if enabled
        else "INSERT OR IGNORE INTO disabled_built_in_packs (guild_id, slug) VALUES (?, ?)",
        (guild_id, slug),
    )
