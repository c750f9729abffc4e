"""Finds a press's handler from its custom id alone, so every control outlives a restart."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar
from urllib.parse import unquote

from bot.games.play import Refusal
from bot.language import tr
from cogs.common.presses.press import Press
from cogs.common.refusals import word

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


def on_press(route: str) -> Callable[[H], H]:
    """Marks a cog's method as a route's handler. It gets the press, then its arguments as text."""

    def mark(handler: H) -> H:
        handler.route = route  # type: ignore[attr-defined]
        return handler

    return mark


class Router:
    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}
        self._areas: set[str] = set()

    def add(self, route: str, handler: Handler) -> None:
        if self._handlers.setdefault(route, handler) != handler:
            raise ValueError(f"Two handlers for {route}")
        self._areas.add(route.partition(":")[0])

    def owns(self, custom_id: str) -> bool:
        area, colon, _ = custom_id.partition(":")
        return bool(colon) and area in self._areas

    def add_marked(self, holder: Any, area: str = "") -> None:
        """Add an object's `on_press` methods. A route without an area gets the one given."""
        for name in dir(type(holder)):
            if route := getattr(getattr(type(holder), name), "route", None):
                self.add(route if ":" in route else f"{area}:{route}", getattr(holder, name))

    async def dispatch(self, press: Press) -> None:
        try:
            address, _, owner = press.custom_id.partition("@")
            parts = address.split(":")
            handler = self._handlers.get(":".join(parts[:2]))
            if handler is None:
                raise Refusal(
                    "unknown", tr("That button no longer works. `/help` lists the commands.")
                )
            if owner and owner not in (press.owner, str(press.user_id)):
                raise Refusal(
                    "not_yours", tr("That panel isn't yours to use. Run the command again.")
                )
            await handler(press, *map(unquote, parts[2:]))
            if not press.answered:
                await press.acknowledge()
        except Exception as error:
            await explain(press, error)
        finally:
            press.finish()


async def explain(press: Press, error: BaseException) -> None:
    """Tell a person's mistake from a fault, and answer either."""
    if isinstance(error, Refusal):
        await press.reply(word(error))
        return
    press.bot.counts["errors"] += 1
    if isinstance(error, sqlite3.OperationalError):
        log.error("The database failed: %s", error)
        await press.reply(
            tr("Sorry, I couldn't save that, so nothing changed. Try again in a moment.")
        )
    else:
        log.error("A press failed", exc_info=error)
        await press.reply(tr("Sorry, something went wrong on my side. Please try again."))
