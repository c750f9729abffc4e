"""A game's private screens, such as trays. Only a recent press's token can edit one."""

import asyncio
import logging
from typing import TYPE_CHECKING, Any

from cogs.common.press import Press
from cogs.common.screen import Screen
from cogs.common.shown import Shown
from cogs.common.wire import FAILURES, is_refused

if TYPE_CHECKING:
    from cogs.common.stage import Stage

log = logging.getLogger(__name__)

FOLLOWED = 2  # of each person's screens of one kind: a phone's and a computer's, say
TRIES = 4


class Private(Shown):
    def __init__(self, message_id: int, viewer: int, kind: str) -> None:
        super().__init__(message_id)
        self.viewer, self.kind = viewer, kind
        self.pushing = False
        self.drawn: tuple[object, str, Screen] | None = None  # a state, a kind, and their screen


class Privates:
    def __init__(self, stage: "Stage[Any, Any]", by_message: dict[int, Private]) -> None:
        self._stage, self._open = stage, by_message

    async def open(self, press: Press, kind: str) -> None:
        """Answer with a fresh screen at the bottom of the channel."""
        screen = self._stage.private_screen(press.user_id, kind)
        if message_id := await press.reply(screen):
            private = self._follow(message_id, press.user_id, kind)
            if not private.token:
                private.screen = screen
                private.keep_token(press)
            self._push(private)

    async def reopen(self, press: Press, kind: str) -> None:
        """Answer with a fresh screen below whatever the press posted, and remove the old ones."""
        old = [p for p in self._open.values() if (p.viewer, p.kind) == (press.user_id, kind)]
        tokens = [private.token for private in old if private.token]
        for private in old:
            del self._open[private.id]
        await self._stage.shown()
        await self.open(press, kind)
        for token in tokens:
            try:
                await self._stage.bot.wire.delete_by_token(token)
            except FAILURES as error:
                log.info("Couldn't remove a private screen: %r", error)

    async def redraw(self, press: Press, kind: str) -> None:
        """Answer a press on a private screen with the latest state."""
        if press.message_id is None:
            await self.open(press, kind)
            return
        private = self._follow(press.message_id, press.user_id, kind)
        beats, screen = self._stage.beats, self._draw(private)
        # A button that the screen lacks would prove that the message shows something else.
        if screen == private.screen and private.token and screen.has_button(press.custom_id):
            await press.acknowledge()
            return
        await private.redraw(press, screen)
        if private.screen is None or beats != self._stage.beats:
            self._push(private)

    def push_all(self) -> None:
        for private in self._open.values():
            self._push(private)

    def _follow(self, message_id: int, viewer: int, kind: str) -> Private:
        private = self._open.get(message_id)
        if private is None:
            theirs = [p.id for p in self._open.values() if (p.viewer, p.kind) == (viewer, kind)]
            if len(theirs) >= FOLLOWED:
                del self._open[theirs[0]]
            private = self._open[message_id] = Private(message_id, viewer, kind)
        private.kind = kind
        return private

    def _draw(self, private: Private) -> Screen:
        room, drawn = self._stage.room, private.drawn
        if drawn is None or drawn[0] is not room or drawn[1] != private.kind:
            screen = self._stage.private_screen(private.viewer, private.kind)
            drawn = private.drawn = (room, private.kind, screen)
        return drawn[2]

    def _push(self, private: Private) -> None:
        if private.token and not private.pushing:
            private.pushing = True
            self._stage.bot.spawn(self._catch_up(private))

    async def _catch_up(self, private: Private) -> None:
        failures, beats = 0, None
        try:
            while (token := private.token) and failures < TRIES:
                if private.screen is not None and beats == self._stage.beats:
                    return
                beats = self._stage.beats
                screen = self._draw(private)
                if screen == private.screen:
                    return
                try:
                    with private.changing(screen):
                        await self._stage.bot.wire.edit_by_token(token, screen)
                except FAILURES as error:
                    log.info("Couldn't update a private screen: %r", error)
                    if is_refused(error):
                        private.drop_token(token)  # its next press brings another
                    else:
                        failures += 1
                        await asyncio.sleep(failures)
        finally:
            private.pushing = False
