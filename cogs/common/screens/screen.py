"""A message as a value, and the functions that build its parts.

Two screens are equal when there is nothing new to send.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field

from discord import ChannelType, ui

from cogs.common.screens import parts as typed
from cogs.common.screens.parts import Option as Option
from cogs.common.screens.parts import Part as Part
from cogs.common.screens.parts import Upload as Upload
from cogs.common.screens.text import plain

MOST_TEXT = 4000

GREY, BLUE, GREEN, RED = typed.Style


@dataclass(init=False)
class Screen:
    """At most 40 parts, nested ones included, and 4,000 characters of text."""

    parts: tuple[Part, ...]
    uploads: Sequence[Upload]
    ping: Sequence[int]
    # What to send instead if Discord rejects one of a server's own emoji.
    fallback: "Callable[[], Screen] | None" = field(compare=False)
    attached: bool = field(compare=False)  # the message that it is for has its uploads already

    def __init__(
        self,
        *parts: Part | str | None,
        uploads: Sequence[Upload] = (),  # unless given, those of its pictures and downloads
        ping: Sequence[int] = (),
        fallback: "Callable[[], Screen] | None" = None,
    ) -> None:
        self.parts, self.ping = present(parts), ping
        self.uploads = uploads or list(_shown_uploads(self.parts))
        self.fallback, self.attached = fallback, False

    @property
    def fits(self) -> bool:
        return sum(part.length for part in self.parts) <= MOST_TEXT

    def has_button(self, custom_id: str) -> bool:
        """In a row of its own, outside any box."""
        controls = (c for part in self.parts if isinstance(part, typed.Row) for c in part.controls)
        return any(isinstance(c, typed.Button) and c.custom_id == custom_id for c in controls)

    def following(self, shown: "Screen | None") -> "Screen":
        """For a message that shows another screen, which may have the same pictures."""
        same = shown and self.uploads and list(shown.uploads) == list(self.uploads)
        if not same or any(upload.key is None for upload in self.uploads):
            return self
        screen = copy(self)
        screen.attached = True
        return screen

    def view(self) -> ui.LayoutView:
        """Stopped, so that discord.py doesn't store it: presses are routed by their custom ids."""
        view = ui.LayoutView(timeout=None)
        for part in self.parts:
            view.add_item(part.item())
        view.stop()
        return view


def _shown_uploads(parts: Iterable[Part]) -> Iterator[Upload]:
    for part in parts:
        if isinstance(part, typed.Box):
            yield from _shown_uploads(part.parts)
        elif isinstance(part, (typed.Picture, typed.Download)):
            yield part.upload


def present(parts: Iterable[Part | str | None]) -> tuple[Part, ...]:
    """A string is text. Anything empty is left out."""
    return tuple([typed.Text(part) if isinstance(part, str) else part for part in parts if part])


def text(content: str) -> Part:
    return typed.Text(content)


def lines(*texts: str | None) -> str:
    return "\n".join(line for line in texts if line)


def box(*parts: Part | str | None, colour: int | None = None) -> Part:
    return typed.Box(present(parts), colour)


def section(content: str, accessory: Part) -> Part:
    """Text with a button beside it."""
    return typed.Section(typed.Text(content), accessory)


def divider() -> Part:
    return typed.Divider()


def row(*controls: Part | None) -> Part | None:
    """Up to five buttons, or one select."""
    return typed.Row(given) if (given := present(controls)) else None


def button(
    label: str, custom_id: str, style: int = GREY, *, emoji: str = "", disabled: bool = False
) -> Part:
    return typed.Button(label[:80], custom_id, style, emoji, disabled)


def option(
    label: str, value: object, about: str = "", *, emoji: str = "", chosen: bool = False
) -> Option:
    """One choice of a select."""
    return Option(plain(label, 100) or "?", str(value), plain(about, 100), emoji, chosen)


def select(
    custom_id: str, placeholder: str, options: Iterable[Option], *, least: int = 1, most: int = 1
) -> Part:
    """From 1 to 25 options."""
    choices = tuple(options)
    return typed.Select(custom_id, plain(placeholder, 150), least, min(most, len(choices)), choices)


def member_select(custom_id: str, placeholder: str, *, least: int = 1, most: int = 1) -> Part:
    return typed.MemberSelect(custom_id, plain(placeholder, 150), least, most)


def channel_select(
    custom_id: str, placeholder: str, chosen: Iterable[int], kinds: Iterable[int], *, most: int = 25
) -> Part:
    """`kinds` are the values of `ChannelType`s."""
    types = tuple(map(ChannelType, kinds))
    return typed.ChannelSelect(custom_id, plain(placeholder, 150), 0, most, tuple(chosen), types)


def picture(upload: Upload, alt: str) -> Part:
    return typed.Picture(upload, plain(alt, 1024))


def download(upload: Upload) -> Part:
    return typed.Download(upload)
