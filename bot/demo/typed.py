"""A command typed out in full, such as `/fanzy start mode:Shutout`, as Discord would read it.

SimCord's page would send it as chat.
"""

import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import simcord
from discord import AppCommandOptionType as Kind

Slash = Callable[[], Awaitable[simcord.InteractionResult]]


def typed_command(
    env: simcord.Env, member: simcord.MemberActor, channel: simcord.ChannelHandle, text: str
) -> Slash | None:
    """What runs the command, unless the text isn't one that this member can send as it stands."""
    head, *rest = re.split(r"\s+(\w+):", text.strip())
    name = " ".join(head[1:].split())
    if not head.startswith("/") or name not in member.available_commands(channel):
        return None
    root, *path = name.split()
    command = env.backend.find_command(root, member.guild.id) or {}
    for word in path:
        command = next(option for option in command["options"] if option["name"] == word)
    options = {option["name"]: option for option in command.get("options") or []}
    try:
        pairs = zip(rest[::2], rest[1::2], strict=True)
        values = {key: _value(options[key], typed.strip()) for key, typed in pairs}
    except (KeyError, ValueError):
        return None
    if any(option.get("required") and key not in values for key, option in options.items()):
        return None
    return lambda: member.slash(channel, name, **values)


def _value(option: Mapping[str, Any], typed: str) -> Any:
    if choices := option.get("choices"):
        return {choice["name"].casefold(): choice["value"] for choice in choices}[typed.casefold()]
    match Kind(option["type"]):
        case Kind.string if typed:
            return typed
        case Kind.integer:
            return int(typed)
        case Kind.boolean:
            return {"true": True, "false": False}[typed.casefold()]
    raise ValueError(f"{option['name']} has to be picked")
