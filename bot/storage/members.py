"""The people who have played in a server, under the name that they last played by."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from bot.storage.database import Reader, Transaction

_SELECT = "SELECT id, guild_id, user_id, name, excluded FROM members"


class Member(NamedTuple):
    id: int
    guild_id: int
    user_id: int
    name: str
    excluded: bool


async def enrol(tx: Transaction, guild_id: int, names: Mapping[int, str]) -> dict[int, Member]:
    """Add or rename people, given and returned by user id."""
    rows = await tx.rows(
        "INSERT INTO members (guild_id, user_id, name) SELECT ?, key, value FROM json_each(?)"
        " WHERE true ON CONFLICT (guild_id, user_id) DO UPDATE SET name = excluded.name"
        " RETURNING id, guild_id, user_id, name, members.excluded",
        (guild_id, json.dumps(names)),
    )
    return {row["user_id"]: Member(*row) for row in rows}


async def find(db: Reader, guild_id: int, user_id: int) -> Member | None:
    return await db.one(
        Member, f"{_SELECT} WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)
    )


async def in_every_server(db: Reader, user_id: int) -> list[Member]:
    return await db.all(Member, f"{_SELECT} WHERE user_id = ?", (user_id,))


async def excluded(db: Reader, guild_id: int) -> list[Member]:
    return await db.all(
        Member,
        f"{_SELECT} WHERE guild_id = ? AND excluded AND user_id IS NOT NULL"
        " ORDER BY name COLLATE NOCASE, id",
        (guild_id,),
    )


async def search(db: Reader, guild_id: int, typed: str, limit: int) -> list[Member]:
    """By user id or part of a name. The shortest names, being the nearest, come first."""
    return await db.all(
        Member,
        f"{_SELECT} WHERE guild_id = ?1 AND (user_id = ?2 OR instr(lower(name), lower(?2)))"
        " ORDER BY length(name), id LIMIT ?3",
        (guild_id, typed, limit),
    )


async def set_excluded(tx: Transaction, member_id: int, excluded: bool) -> None:
    await tx.run("UPDATE members SET excluded = ? WHERE id = ?", (excluded, member_id))


async def anonymise(tx: Transaction, member_id: int) -> None:
    await tx.run("UPDATE members SET user_id = NULL, name = NULL WHERE id = ?", (member_id,))
