"""Custom ids, and the buttons and menus that carry them to their handlers."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from cogs.common.screens.screen import GREY, Option, Part, button, row, select


def custom_id(route: str, *args: object, owner: str = "") -> str:
    """`area:verb`, the handler's arguments, and a `Press.owner` if only they may use it."""
    parts = (quote(arg, safe="") if isinstance(arg, str) else str(arg) for arg in args)
    return ":".join((route, *parts)) + (owner and f"@{owner}")


class Controls(NamedTuple):
    """Makes an area's controls. Each takes its handler's verb, then that handler's arguments."""

    area: str
    first: tuple[object, ...] = ()  # arguments that all of them begin with
    owner: str = ""

    def about(self, *first: object) -> "Controls":
        return self._replace(first=first)

    def id(self, verb: str, *args: object) -> str:
        return custom_id(f"{self.area}:{verb}", *self.first, *args, owner=self.owner)

    def button(
        self,
        label: str,
        verb: str,
        *args: object,
        style: int = GREY,
        emoji: str = "",
        disabled: bool = False,
    ) -> Part:
        return button(label, self.id(verb, *args), style, emoji=emoji, disabled=disabled)

    def menu(
        self, placeholder: str, options: Iterable[Option], verb: str, *args: object, **limits: int
    ) -> Part | None:
        """A row with a select, unless there is too little to choose from."""
        choices = tuple(options)
        if len(choices) < (limits.get("least") or 1):
            return None
        return row(select(self.id(verb, *args), placeholder, choices, **limits))
