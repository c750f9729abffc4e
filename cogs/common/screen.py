"""Messages as plain values: cheap to build, and equal when there is nothing new to send.

discord.py's own views are stored per message and cost a third of a click, so none is used.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from discord import ButtonStyle, PartialEmoji

from cogs.common.text import plain

Part = dict[str, Any]

MOST_TEXT = 4000

GREY, BLUE = ButtonStyle.secondary.value, ButtonStyle.primary.value
GREEN, RED = ButtonStyle.success.value, ButtonStyle.danger.value


@dataclass(frozen=True)
class Upload:
    """A file to attach. `content` may be a function, which is called off the event loop."""

    name: str
    content: bytes | Callable[[], bytes] = field(compare=False, repr=False)
    key: Hashable = None  # what it shows: a picture is redrawn only when this changes


@dataclass(init=False)
class Screen:
    """At most 40 parts, nested ones included, and 4,000 characters of text."""

    parts: list[Part]
    uploads: Sequence[Upload]
    ping: Sequence[int]
    # What to send instead if Discord rejects one of a server's own emoji.
    fallback: "Callable[[], Screen] | None" = field(compare=False)

    def __init__(
        self,
        *parts: Part | str | None,
        uploads: Sequence[Upload] = (),
        ping: Sequence[int] = (),
        fallback: "Callable[[], Screen] | None" = None,
    ) -> None:
        self.parts, self.uploads, self.ping, self.fallback = _all(parts), uploads, ping, fallback

    @property
    def fits(self) -> bool:
        return _text_length(self.parts) <= MOST_TEXT

    def has_button(self, custom_id: str) -> bool:
        """In a row of its own, outside any box."""
        controls = (control for part in self.parts for control in part.get("components", ()))
        return any(c["type"] == 2 and c.get("custom_id") == custom_id for c in controls)


def _text_length(parts: Iterable[Part]) -> int:
    return sum(len(p.get("content", "")) + _text_length(p.get("components", ())) for p in parts)


def _all(parts: Iterable[Part | str | None]) -> list[Part]:
    """A string is text. Anything empty is left out."""
    return [text(part) if isinstance(part, str) else part for part in parts if part]


def text(content: str) -> Part:
    return {"type": 10, "content": content}


def lines(*texts: str | None) -> str:
    return "\n".join(line for line in texts if line)


def box(*parts: Part | str | None, colour: int | None = None) -> Part:
    return {"type": 17, "accent_color": colour, "components": _all(parts)}


def section(content: str, accessory: Part) -> Part:
    """Text with a button beside it."""
    return {"type": 9, "components": [text(content)], "accessory": accessory}


def divider() -> Part:
    return {"type": 14}


def row(*controls: Part | None) -> Part | None:
    """Up to five buttons, or one select."""
    present = [control for control in controls if control]
    return {"type": 1, "components": present} if present else None


@lru_cache(maxsize=1024)
def _emoji(markup: str) -> Part:
    found = PartialEmoji.from_str(markup)
    if found.id is None:
        return {"name": markup}
    return {"id": str(found.id), "name": found.name, "animated": found.animated}


def button(
    label: str, custom_id: str, style: int = GREY, *, emoji: str = "", disabled: bool = False
) -> Part:
    part: Part = {"type": 2, "style": style, "label": label, "custom_id": custom_id}
    if emoji:
        part["emoji"] = _emoji(emoji)
    if disabled:
        part["disabled"] = True
    return part


def option(
    label: str, value: object, about: str = "", *, emoji: str = "", chosen: bool = False
) -> Part:
    """One choice of a select, or of a form's radio buttons or checkboxes."""
    part: Part = {"label": plain(label, 100) or "?", "value": str(value), "default": chosen}
    if about:
        part["description"] = plain(about, 100)
    if emoji:
        part["emoji"] = _emoji(emoji)
    return part


def select(
    custom_id: str, placeholder: str, options: Iterable[Part], *, least: int = 1, most: int = 1
) -> Part:
    """From 1 to 25 options."""
    choices = list(options)
    return _menu(3, custom_id, placeholder, least, min(most, len(choices))) | {"options": choices}


def member_select(custom_id: str, placeholder: str, *, least: int = 1, most: int = 1) -> Part:
    return _menu(5, custom_id, placeholder, least, most)


def channel_select(
    custom_id: str, placeholder: str, chosen: Iterable[int], kinds: Iterable[int]
) -> Part:
    return _menu(8, custom_id, placeholder, 0, 25) | {
        "channel_types": list(kinds),
        "default_values": [{"id": str(channel), "type": "channel"} for channel in chosen],
    }


def _menu(kind: int, custom_id: str, placeholder: str, least: int, most: int) -> Part:
    return {
        "type": kind,
        "custom_id": custom_id,
        "placeholder": plain(placeholder, 150),
        "min_values": least,
        "max_values": most,
    }


def picture(upload: Upload, alt: str) -> Part:
    """Shows an upload, which must also be among the screen's."""
    media = {"url": f"attachment://{upload.name}"}
    return {"type": 12, "items": [{"media": media, "description": plain(alt, 1024)}]}


def download(upload: Upload) -> Part:
    """Offers an upload, which must also be among the screen's."""
    return {"type": 13, "file": {"url": f"attachment://{upload.name}"}}
