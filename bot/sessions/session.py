"""One game: its actions in order, each saved before anyone hears of it, and its one timer."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic, Protocol

from msgspec.structs import replace

from bot import logs
from bot.games.play import Leave, Moment, Outcome, Refusal
from bot.sessions.clock import Clock
from bot.sessions.declaration import Declaration, Seating
from bot.sessions.driver import Place, RoomDriver
from bot.sessions.room import Closed, G, Headline, O, Room
from bot.sessions.rush import Move, play_together
from bot.sessions.unheard import Step, Unheard
from bot.storage.database import Transaction
from bot.storage.saved_games import SavedGames

log = logging.getLogger(__name__)

RETRY_SECONDS = 2.0


class Books(Protocol):
    """Where results go, in the transaction that ends their game."""

    async def record(
        self, tx: Transaction, place: Place, game: Declaration, outcome: Outcome, now: float
    ) -> list[Headline]:
        """For a game in a thread, the place has the thread's channel."""

    async def strike_out(self, tx: Transaction, guild_id: int, game_id: str) -> None: ...


@dataclass
class Surroundings:
    """What all sessions share."""

    store: SavedGames
    clock: Clock
    books: Books
    unheard: Unheard
    connected: Callable[[int], bool]  # can the bot hear this server now?
    changed: Callable[["Session[Any, Any]", bool], None]  # and whether it was over before
    spawn: Callable[[Coroutine[Any, Any, None]], object]


class Session(Generic[O, G]):
    def __init__(
        self,
        around: Surroundings,
        driver: RoomDriver[O, G],
        place: Place,
        state: Room[O, G],
        posts: bytes,
    ) -> None:
        self._around = around
        self.driver, self.place, self.state = driver, place, state
        self.posts = posts  # the presenter's note of its messages
        self._lock = asyncio.Lock()
        self._rush: list[Move] = []
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: float | None = None
        self._owed_time = False
        self._doomed: Closed | None = None

    @property
    def over(self) -> bool:
        return self.driver.is_over(self.state)

    @property
    def only_player(self) -> int | None:
        """Of a game of one."""
        alone = self.driver.declared.seating is Seating.ALONE
        return self.state.lobby.starter if alone else None

    def is_reached_from(self, channel_id: int, person: int) -> bool:
        only = self.only_player
        return channel_id == self.place.channel_id if only is None else person == only

    async def act(self, action: Any, stamp: float) -> Room[O, G]:
        """Apply and save a person's action. A refusal or a failed save changes nothing."""
        logs.locate(self.place.guild_id, self.place.channel_id, self.place.id)
        if self.driver.crowded and await self._act_with_others(action, stamp):
            return self.state
        async with self._lock:
            at = Moment(self._around.clock.now(), stamp)
            await self._commit(await self.driver.apply(self.place, self._resumed(), action, at))
            self._around.unheard.settle(self.place)
            return self.state

    def _act_with_others(self, action: Any, stamp: float) -> asyncio.Future[bool]:
        move = Move(action, stamp, asyncio.get_running_loop().create_future())
        self._rush.append(move)
        if len(self._rush) == 1:
            self._around.spawn(self._play_rush())
        return move.made

    async def _play_rush(self) -> None:
        async with self._lock:
            moves, self._rush, now = self._rush, [], self._around.clock.now()
            if self._owed_time:  # restarting the clock is a change to the whole game
                for move in (move for move in moves if not move.made.cancelled()):
                    move.made.set_result(False)
            else:
                await play_together(
                    self.driver, self.place, self.state, moves, now, self._save_rush
                )

    async def _save_rush(self, state: Room[O, G], parts: dict[int, bytes]) -> None:
        await self._around.store.save_players(self.place.id, parts)
        self._adopt(state)
        self._around.unheard.settle(self.place)

    def pause(self) -> None:
        """Stop the clock. The phase gets its full time again at `wake`."""
        self._owed_time = True
        self._set_timer(None)

    def wake(self) -> None:
        self._around.spawn(self._tick(None))

    @property
    def paused(self) -> bool:
        return self._owed_time

    async def abandon(self, why: Closed) -> None:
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
            self._around.unheard.settle(self.place)

    async def take_back(self, state: Room[O, G]) -> None:
        """Return to an earlier state, whose phase gets its full time again."""
        around = self._around
        async with self._lock:
            async with around.store.db.transaction() as tx:
                if self.over:
                    await around.store.reopen(tx, self.place.id, self.only_player)
                    await around.books.strike_out(tx, self.place.guild_id, self.place.id)
                state = self.driver.resume(state, around.clock.now())
                await self._save_within(tx, state)
            around.unheard.settle(self.place)
            self._adopt(state)

    async def save_posts(self, posts: bytes) -> None:
        async with self._lock:
            self.posts = posts
            await self._around.store.save_posts(self.place.id, posts, over=self.over)

    def _resumed(self) -> Room[O, G]:
        if self._owed_time and not self.over:
            return self.driver.resume(self.state, self._around.clock.now())
        return self.state

    async def _commit(self, state: Room[O, G]) -> None:
        store, driver, before = self._around.store, self.driver, self.state
        writes = None
        if state.game is not None and not (state.closed or self.over):
            writes = driver.writes(self.place, before.game, state.game)
        if writes is None and not driver.is_over(state):
            await store.save(self.place.id, driver.format, driver.encode(state))
        else:
            async with store.db.transaction() as tx:
                if writes is not None:
                    await writes(tx)
                if driver.is_over(state) and not self.over:
                    state = await self._record(tx, state)
                    await store.end(tx, self.place.id, self._around.clock.now())
                await self._save_within(tx, state)
        self._adopt(state)

    async def _record(self, tx: Transaction, state: Room[O, G]) -> Room[O, G]:
        outcome = self.driver.outcome(state)
        if outcome is None:
            return replace(state, recorded=[])
        place = self.place._replace(channel_id=state.parent_id or self.place.channel_id)
        books, now = self._around.books, self._around.clock.now()
        headlines = await books.record(tx, place, self.driver.declared, outcome, now)
        recorded = [result.player for result in outcome.results if result.counts]
        return replace(state, headlines=headlines, recorded=recorded)

    async def _save_within(self, tx: Transaction, state: Room[O, G]) -> None:
        data = self.driver.encode(state)
        await self._around.store.save_within(tx, self.place.id, self.driver.format, data)

    def _adopt(self, state: Room[O, G]) -> None:
        was_over, self.state = self.over, state
        self._owed_time = not self._around.connected(self.place.guild_id)
        self._around.changed(self, was_over)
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
                    self._doomed = Closed.FAULT
                    self.wake()

    async def _do_what_is_due(self, rang_at: float | None) -> None:
        if self.over:
            return
        now = self._around.clock.now()  # which pauses the game, if the clock has been set
        if self._doomed:
            log.warning("Ending the game: %s", self._doomed)
            await self._commit(self.driver.abandon(self.state, self._doomed))
            self._around.unheard.settle(self.place)
        elif not self._around.connected(self.place.guild_id):
            self.pause()
        elif self._owed_time:
            await self._commit(self._resumed())
        else:
            # A timer may ring a hair early by the wall clock.
            now = max(now, rang_at or 0.0)
            due = self.driver.due(self.state)
            if due is None or due.at > now:
                self._wind()
                return
            at, before = self._around.clock.unstamped(now), self.state
            await self._commit(await self.driver.apply(self.place, before, due.action, at))
            self._around.unheard.note(Step(at.stamp, self.place, before))
