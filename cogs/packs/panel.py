"""What the /packs panels share."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.services.library.shelf import Pack
from cogs.common.client import Tailgate
from cogs.common.press import Press
from cogs.common.router import custom_id
from cogs.common.screen import GREY, Part, button, row
from cogs.common.text import safe

COLOUR = 0x2B6CDF
WARNING = 0xE8A317


class Panel:
    """A private message whose controls answer only the person who asked for it."""

    def __init__(self, bot: Tailgate) -> None:
        self.bot, self.db = bot, bot.db
        bot.router.add_marked(self, "packs")


def route(press: Press, verb: str, *args: object) -> str:
    return custom_id(f"packs:{verb}", *args, owner=press.owner)


def action(press: Press, label: str, verb: str, *args: object, style: int = GREY) -> Part:
    return button(label, route(press, verb, *args), style)


def title(pack: Pack) -> str:
    return f"**{safe(pack.name)}**"


def within(budget: int, texts: Iterable[str]) -> list[str]:
    """As many of the first lines as fit."""
    kept = []
    for text in texts:
        budget -= len(text) + 1
        if budget < 0:
            break
        kept.append(text)
    return kept


class Page(NamedTuple):
    number: int  # from 0
    last: int
    start: int
    stop: int

    @classmethod
    def of(cls, number: int, total: int, size: int) -> "Page":
        """The nearest page that there is: the list may have shrunk since the button was drawn."""
        last = max(total - 1, 0) // size
        number = min(max(number, 0), last)
        return cls(number, last, number * size, min((number + 1) * size, total))

    @property
    def caption(self) -> str:
        return f"-# Page {self.number + 1:,} of {self.last + 1:,}" if self.last else ""

    def turners(self, press: Press, verb: str, *args: object) -> Part | None:
        if not self.last:
            return None
        before, after = (route(press, verb, *args, self.number + step) for step in (-1, 1))
        return row(
            button("Previous", before, disabled=self.number == 0),
            button("Next", after, disabled=self.number == self.last),
        )
