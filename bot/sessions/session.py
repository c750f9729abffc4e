"""One game: its actions in order, each saved before anyone hears of it, and its one timer."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic

from bot import logs
from bot.games.play import Leave, Moment, Refusal
from bot.sessions.clock import Clock
from bot.sessions.driver import Driver, Mishap, Place, S
from bot.storage.live_games import LiveGames

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0


@dataclass
class Surroundings:
    """What all sessions share."""

    store: LiveGames
    clock: Clock
    connected: Callable[[int], bool]  # can the bot hear this server now?
    changed: Callable[["Session[Any]"], None]
    spawn: Callable[[Coroutine[Any, Any, None]], object]


class Session(Generic[S]):
    def __init__(
        self, around: Surroundings, driver: Driver[S], place: Place, state: S, posts: bytes
    ) -> None:
        self._around = around
        self.driver, self.place, self.state = driver, place, state
        self.posts = posts  # the presenter's note of its messages
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: float | None = None
        self._owed_time = False
        self._doomed: Mishap | None = None

    @property
    def over(self) -> bool:
        return self.driver.is_over(self.state)

    async def act(self, action: Any, stamp: float) -> S:
        """Apply and save a person's action. A refusal or a failed save changes nothing."""
        logs.locate(self.place.guild_id, self.place.channel_id, self.place.id)
        async with self._lock:
            at = Moment(self._around.clock.now(), stamp)
            await self._commit(await self.driver.apply(self.place, self._resumed(), action, at))
            return self.state

    def pause(self) -> None:
        """Stop the clock. The phase gets its full time again at `wake`."""
        self._owed_time = True
        self._set_timer(None)

    def wake(self) -> None:
        self._around.spawn(self._tick(None))

    @property
    def paused(self) -> bool:
        return self._owed_time

    async def abandon(self, why: Mishap) -> None:
        """End the game unrecorded: now, or as soon as the database allows."""
        self._doomed = self._doomed or why
        await self._tick(None)

    async def forget(self, person: int) -> None:
        async with self._lock:
            state = self.state
            try:
                at = self._around.clock.unstamped(self._around.clock.now())
                state = await self.driver.apply(self.place, self._resumed(), Leave(person), at)
            except Refusal:
                pass  # they have left already, or the game is over
            await self._commit(self.driver.forget(state, person))

    async def save_posts(self, posts: bytes) -> None:
        async with self._lock:
            self.posts = posts
            await self._around.store.save_posts(self.place.id, posts, over=self.over)

    def _resumed(self) -> S:
        if self._owed_time and not self.over:
            return self.driver.resume(self.state, self._around.clock.now())
        return self.state

    async def _commit(self, state: S) -> None:
        store, driver, game_id = self._around.store, self.driver, self.place.id
        now = self._around.clock.now()
        books = driver.bookkeeping(self.place, self.state, state, now)
        if books is None and not driver.is_over(state):
            await store.save(game_id, driver.format, driver.encode(state))
        else:
            async with store.db.transaction(brief=True) as tx:
                if books is not None:
                    state = await books(tx)
                await store.save_within(tx, game_id, driver.format, driver.encode(state))
                if driver.is_over(state):
                    await store.end(tx, game_id, now)
        self.state = state
        self._owed_time = not self._around.connected(self.place.guild_id)
        self._around.changed(self)
        self._wind()

    def _wind(self) -> None:
        if self._owed_time or self.over:
            self._set_timer(None)
        elif self._doomed is None:
            due = self.driver.due(self.state)
            self._set_timer(due.at if due else None)

    def _set_timer(self, at: float | None) -> None:
        if at == self._timer_at:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_at = None, at
        if at is not None:
            wait = max(0.0, at - self._around.clock.now())
            self._timer = asyncio.get_running_loop().call_later(wait, self._ring, at)

    def _ring(self, at: float) -> None:
        self._timer = self._timer_at = None
        self._around.spawn(self._tick(at))

    async def _tick(self, rang_at: float | None) -> None:
        logs.locate(self.place.guild_id, self.place.channel_id, self.place.id)
        # An action already received is ahead in the queue, so what is due is asked afresh.
        async with self._lock:
            try:
                await self._do_what_is_due(rang_at)
            except sqlite3.Error as error:
                log.warning("Can't save the game (%s). Its clock waits.", error)
                self._owed_time = True
                self._set_timer(self._around.clock.now() + RETRY_SECONDS)
            except Exception:
                log.exception("The game can't go on")
                if self._doomed is None:
                    self._doomed = Mishap.FAULT
                    self.wake()

    async def _do_what_is_due(self, rang_at: float | None) -> None:
        if self.over:
            return
        if self._doomed:
            log.warning("Ending the game: %s", self._doomed)
            await self._commit(self.driver.abandon(self.state, self._doomed))
        elif not self._around.connected(self.place.guild_id):
            self.pause()
        elif self._owed_time:
            await self._commit(self._resumed())
        else:
            # A timer may ring a hair early by the wall clock.
            now = max(self._around.clock.now(), rang_at or 0.0)
            due = self.driver.due(self.state)
            if due is None or due.at > now:
                self._wind()
                return
            at = self._around.clock.unstamped(now)
            await self._commit(await self.driver.apply(self.place, self.state, due.action, at))
