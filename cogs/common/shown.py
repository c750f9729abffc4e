"""What the bot knows about one message that it keeps up to date."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from cogs.common.press import Press
from cogs.common.screen import Screen

TOKEN_SECONDS = 14 * 60


class Shown:
    def __init__(self, message_id: int) -> None:
        self.id = message_id
        self.screen: Screen | None = None  # what it shows or is about to; None when in doubt
        self._token, self._token_until = "", 0.0
        self._in_flight = 0
        self._in_doubt = False

    @property
    def token(self) -> str:
        """A token that can edit it, outside the bot's rate limit, if there is one."""
        return self._token if asyncio.get_running_loop().time() < self._token_until else ""

    def keep_token(self, press: Press) -> None:
        self._token = press.token
        self._token_until = asyncio.get_running_loop().time() + TOKEN_SECONDS

    def drop_token(self, token: str) -> None:
        if token == self._token:
            self._token = ""

    @contextmanager
    def changing(self, screen: Screen) -> Iterator[None]:
        """Two requests in flight may land in either order, and a failed one may have landed."""
        self._in_doubt |= self._in_flight > 0
        self._in_flight += 1
        self.screen = screen
        try:
            yield
        except BaseException:
            self._in_doubt = True
            raise
        finally:
            self._in_flight -= 1
            if self._in_doubt and not self._in_flight:
                self.screen, self._in_doubt = None, False

    async def redraw(self, press: Press, screen: Screen) -> None:
        """Answer a press on this message."""
        with self.changing(screen):
            if await press.update(screen):
                self.keep_token(press)
            else:
                self._in_doubt = True
