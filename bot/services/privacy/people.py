"""A person's own data, in every server: a copy of it, and deleting it."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from bot.services.extras import Extra
from bot.services.standings import results
from bot.services.surveys import responses
from bot.sessions.manager import Sessions
from bot.storage import erasing
from bot.storage.database import Database, Reader
from bot.storage.library import appeals
from bot.storage.saved_games import games_holding


async def export(db: Reader, user_id: int, extras: Iterable[Extra] = ()) -> bytes:
    """JSON. Ids are strings, since many programs would round such long numbers."""
    data = {
        "user_id": str(user_id),
        "results": await results.export(db, user_id),
        "saved_games": await _saved_games(db, user_id),
        "appeals": await appeals.of_member(db, user_id),
        "survey_responses": await responses.export(db, user_id),
        **{extra.name: await extra.export(user_id) for extra in extras},
    }
    return msgspec.json.format(msgspec.json.encode(data), indent=1)


async def forget(
    db: Database, sessions: Sessions, user_id: int, extras: Iterable[Extra], now: float
) -> None:
    """Safe to repeat, should it be cut short. An `Eraser` then has their bytes to clear."""
    # First, because leaving can end a game and so record one more result.
    await sessions.forget(user_id)
    for extra in extras:
        await extra.forget(user_id)
    await results.forget(db, user_id)
    await appeals.forget_member(db, user_id)
    await responses.forget(db, user_id)
    await erasing.owe(db, now)


async def _saved_games(db: Reader, user_id: int) -> list[dict[str, Any]]:
    return [
        {
            "game": row["game"],
            "server_id": str(row["guild_id"]),
            "channel_id": str(row["channel_id"]),
            "in_play": bool(row["in_play"]),
            **_own_part(row["state"], user_id),
        }
        for row in await games_holding(db, msgspec.msgpack.encode(user_id))
    ]


def _own_part(state: bytes, user_id: int) -> dict[str, Any]:
    """Only their seat and words: the rest of a game holds its seed and its hidden answers."""
    try:
        nodes = list(_objects(msgspec.msgpack.decode(state)))
    except msgspec.DecodeError:
        return {}
    seats = (node for node in nodes if node.get("id") == user_id)
    said = (node.get("text") for node in nodes if node.get("player") == user_id)
    return {
        "seat": {key: value for seat in seats for key, value in seat.items() if key != "id"},
        "guesses": list(dict.fromkeys(filter(None, said))),
    }


def _objects(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _objects(child)
