"""Keeps a game's private screens, such as trays, up to date. That takes a recent press's token."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable
from typing import Any

from bot import language
from cogs.common.delivery.drawing import Drawing
from cogs.common.delivery.tracked import TrackedMessage
from cogs.common.presses.press import Press
from cogs.common.screens.screen import Screen
from cogs.common.tasks import Spawn
from cogs.common.wire import tokens
from cogs.common.wire.failures import FAILURES, is_refused

log = logging.getLogger(__name__)

FOLLOWED = 2  # of each person's screens of one kind: a phone's and a computer's, say
TRIES = 4
CROWD_GAP = 0.008  # seconds: edits sent all at once would each need a connection of their own


class Private(TrackedMessage):
    def __init__(self, message_id: int, viewer: int, kind: str) -> None:
        super().__init__(message_id)
        self.viewer, self.kind = viewer, kind
        self.language = language.current()
        self.pushing = False
        self.drawn: tuple[object, Screen] | None = None  # a state, and its screen


class Privates:
    def __init__(
        self, drawing: Drawing[Any, Any], spawn: Spawn, posts_sent: Callable[[], Awaitable[None]]
    ) -> None:
        self._drawing, self._spawn, self._posts_sent = drawing, spawn, posts_sent
        self._open: dict[int, Private] = {}

    async def open(self, press: Press, kind: str) -> None:
        """Answer with a fresh screen at the bottom of the channel, and remove their older ones."""
        screen = self._drawing.private(press.user_id, kind)
        message_id = await press.reply(screen)
        if not message_id:
            return
        older = [p for p in self._theirs(press.user_id, kind) if p.id < message_id]
        for private in older:
            del self._open[private.id]
        fresh = self._follow(message_id, press.user_id, kind)
        if not fresh.token:
            fresh.screen = screen
            fresh.keep_token(press)
        self._push(fresh)
        for private in older:
            await self._remove(private)

    async def reopen(self, press: Press, kind: str) -> None:
        """As `open`, but below whatever the press has posted."""
        await self._posts_sent()
        await self.open(press, kind)

    async def redraw(self, press: Press, kind: str) -> None:
        """Answer a press on a private screen with the latest state. Any other press opens one."""
        if press.message_id is None or not press.on_private:
            await self.open(press, kind)
            return
        private = self._follow(press.message_id, press.user_id, kind)
        beats, screen = self._drawing.beats, self._draw(private)
        # A button that the screen lacks would prove that the message shows something else.
        if screen == private.screen and private.token and screen.has_button(press.custom_id):
            await press.acknowledge()
            return
        await private.redraw(press, screen)
        if private.screen is None or beats != self._drawing.beats:
            self._push(private)

    def push(self, viewer: int, kind: str) -> None:
        """Between beats, for news that only one person needs."""
        for private in self._theirs(viewer, kind):
            self._push(private)

    def push_all(self) -> None:
        for private in self._open.values():
            self._push(private)

    async def push_to_crowd(self, *, after_posts: bool) -> None:
        """One by one, so that presses are answered meanwhile, and nobody is always first."""
        if after_posts:
            await self._posts_sent()
        for private in random.sample(list(self._open.values()), len(self._open)):
            if private.id in self._open:
                self._push(private)
                await asyncio.sleep(CROWD_GAP)

    def drop_out_of_reach(self) -> None:
        self._open = {id: private for id, private in self._open.items() if private.token}

    def _theirs(self, viewer: int, kind: str) -> list[Private]:
        return [p for p in self._open.values() if p.viewer == viewer and p.kind == kind]

    def _follow(self, message_id: int, viewer: int, kind: str) -> Private:
        private = self._open.get(message_id)
        if private is None:
            if len(theirs := self._theirs(viewer, kind)) >= FOLLOWED:
                del self._open[theirs[0].id]
            private = self._open[message_id] = Private(message_id, viewer, kind)
        if (private.kind, private.language) != (kind, language.current()):
            private.kind, private.language, private.drawn = kind, language.current(), None
        return private

    def _draw(self, private: Private) -> Screen:
        room, drawn = self._drawing.session.state, private.drawn
        if drawn is None or drawn[0] is not room:
            with language.speaking(private.language):
                drawn = private.drawn = room, self._drawing.private(private.viewer, private.kind)
        return drawn[1]

    async def _remove(self, private: Private) -> None:
        if token := private.token:
            private.drop_token(token)
            try:
                await tokens.delete(token)
            except FAILURES as error:
                log.info("Couldn't remove a private screen: %r", error)

    def _push(self, private: Private) -> None:
        if private.token and not private.pushing:
            private.pushing = True
            self._spawn(self._catch_up(private))

    async def _catch_up(self, private: Private) -> None:
        failures, beats = 0, None
        try:
            while (token := private.token) and failures < TRIES:
                if private.screen is not None and beats == self._drawing.beats:
                    return
                beats = self._drawing.beats
                screen = self._draw(private)
                if screen == private.screen:
                    return
                try:
                    with private.changing(screen) as to_send:
                        await tokens.edit(token, to_send)
                except FAILURES as error:
                    log.info("Couldn't update a private screen: %r", error)
                    if is_refused(error):
                        private.drop_token(token)  # its next press brings another
                    else:
                        failures += 1
                        await asyncio.sleep(failures)
        finally:
            private.pushing = False
