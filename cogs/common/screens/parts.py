"""The parts of a screen or form, each of which can make its discord.py item.

discord.py's own items belong to one view and can't be compared, so they are made only for sending.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import Any

import discord
from discord import ButtonStyle, ChannelType, TextStyle, ui
from msgspec import Struct

Item = ui.Item[Any]


class Style(IntEnum):
    GREY = ButtonStyle.secondary.value
    BLUE = ButtonStyle.primary.value
    GREEN = ButtonStyle.success.value
    RED = ButtonStyle.danger.value


@dataclass(frozen=True)
class Upload:
    """A file to attach. `content` may be a function, which is called off the event loop."""

    name: str
    content: bytes | Callable[[], bytes] = field(compare=False, repr=False)
    key: Hashable = None  # what it shows: a picture is redrawn only when this changes


class Part(Struct, frozen=True, gc=False):
    def item(self) -> Item:
        raise NotImplementedError

    @property
    def length(self) -> int:
        """How many characters it adds to a message's text."""
        return 0


@lru_cache(maxsize=1024)
def _emoji(markup: str) -> discord.PartialEmoji | None:
    return discord.PartialEmoji.from_str(markup) if markup else None


class Text(Part, frozen=True):
    content: str

    def item(self) -> ui.TextDisplay[Any]:
        return ui.TextDisplay(self.content)

    @property
    def length(self) -> int:
        return len(self.content)


class Box(Part, frozen=True):
    parts: tuple[Part, ...]
    colour: int | None

    def item(self) -> Item:
        return ui.Container(*(part.item() for part in self.parts), accent_colour=self.colour)

    @property
    def length(self) -> int:
        return sum(part.length for part in self.parts)


class Section(Part, frozen=True):
    text: Text
    accessory: Part

    def item(self) -> Item:
        return ui.Section(self.text.item(), accessory=self.accessory.item())

    @property
    def length(self) -> int:
        return self.text.length


class Divider(Part, frozen=True):
    def item(self) -> Item:
        return ui.Separator()


class Row(Part, frozen=True):
    controls: tuple[Part, ...]

    def item(self) -> Item:
        return ui.ActionRow(*(control.item() for control in self.controls))


class Button(Part, frozen=True):
    label: str
    custom_id: str
    style: int
    emoji: str
    disabled: bool

    def item(self) -> Item:
        return ui.Button(
            label=self.label,
            custom_id=self.custom_id,
            style=ButtonStyle(self.style),
            emoji=_emoji(self.emoji),
            disabled=self.disabled,
        )


class Option(Part, frozen=True):
    label: str
    value: str
    about: str
    emoji: str
    chosen: bool

    def choice(self) -> discord.SelectOption:
        return discord.SelectOption(
            label=self.label,
            value=self.value,
            description=self.about or None,
            emoji=_emoji(self.emoji),
            default=self.chosen,
        )


class Menu(Part, frozen=True):
    custom_id: str
    placeholder: str
    least: int
    most: int

    def _common(self) -> dict[str, Any]:
        return {
            "custom_id": self.custom_id,
            "placeholder": self.placeholder,
            "min_values": self.least,
            "max_values": self.most,
            "required": self.least > 0,
        }


class Select(Menu, frozen=True):
    options: tuple[Option, ...]

    def item(self) -> Item:
        return ui.Select(options=[option.choice() for option in self.options], **self._common())


class MemberSelect(Menu, frozen=True):
    def item(self) -> Item:
        return ui.UserSelect(**self._common())


class ChannelSelect(Menu, frozen=True):
    chosen: tuple[int, ...]
    kinds: tuple[ChannelType, ...]

    def item(self) -> Item:
        chosen = [discord.Object(channel) for channel in self.chosen]
        kinds = list(self.kinds)
        return ui.ChannelSelect(channel_types=kinds, default_values=chosen, **self._common())


class Picture(Part, frozen=True):
    upload: Upload
    alt: str

    def item(self) -> Item:
        shown = discord.MediaGalleryItem(f"attachment://{self.upload.name}", description=self.alt)
        return ui.MediaGallery(shown)


class Download(Part, frozen=True):
    upload: Upload

    def item(self) -> Item:
        return ui.File(f"attachment://{self.upload.name}")


class TextField(Part, frozen=True):
    name: str
    value: str
    placeholder: str
    longest: int
    required: bool
    paragraph: bool

    def item(self) -> Item:
        return ui.TextInput(
            custom_id=self.name,
            style=TextStyle.paragraph if self.paragraph else TextStyle.short,
            default=self.value or None,
            placeholder=self.placeholder or None,
            max_length=self.longest,
            required=self.required,
        )


class Labelled(Part, frozen=True):
    label: str
    control: Part
    about: str

    def item(self) -> Item:
        control = self.control.item()
        return ui.Label(text=self.label, component=control, description=self.about or None)
