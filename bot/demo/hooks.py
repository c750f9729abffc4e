"""Every use of SimCord's private parts, for the demo and the tests. SimCord is pinned for them.

As shipped, SimCord runs a timer that is nearly due on the wall clock and waits for it, so it can
neither run a timed game live nor test one quickly.
"""

import asyncio
import contextvars
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar
from unittest.mock import patch

import aiosqlite
import discord
import simcord
from simcord import actors
from simcord._runtime import _CLOCK_SCOPE, _CallbackRecord
from simcord.backend.models import Interaction, Message
from simcord.http import router

T = TypeVar("T")
Event = tuple[str, Mapping[str, Any]]

DISCORD_EPOCH = datetime.fromtimestamp(discord.utils.DISCORD_EPOCH / 1000, UTC)

# A timer this short only yields to the loop; nobody should have to advance time for it.
PROMPT_SECONDS = 0.01


class VirtualEnv(simcord.Env):
    """Time moves only when told to, and an action is over when the bot has nothing left to run.

    SimCord's own test for that gives up on a task that waits for a lock, an event or a timeout.
    Here only threads count as work in progress: executors and SQLite's connections.
    """

    def __init__(self, bot: discord.Client, **options: Any) -> None:
        super().__init__(bot, **options)
        self._queries: set[asyncio.Future[None]] = set()
        self._prompt: list[_CallbackRecord] = []
        self._holding = False
        self.backend.snowflake = self._snowflake  # type: ignore[method-assign]

    def _snowflake(self) -> int:
        # SimCord goes through a float here, and can come out a millisecond short.
        return self.backend._allocate_at((self.now() - DISCORD_EPOCH) // timedelta(milliseconds=1))

    def _schedule_timer(self, record: _CallbackRecord, *_: Any) -> None:
        if record.when is not None and record.when - self._virtual_time < PROMPT_SECONDS:
            self._prompt.append(record)

    def _timers(self) -> list[tuple[float, _CallbackRecord]]:
        live = [r for r in self._work.callbacks if r.handle and not r.handle.cancelled()]
        self._work.callbacks = live
        timers = [(record.when, record) for record in live if record.when is not None]
        return sorted(timers, key=lambda timer: timer[0])

    def next_timer(self) -> float | None:
        """Seconds until the bot's next timer."""
        return next((when - self._virtual_time for when, _ in self._timers()), None)

    async def _settle_internal(self, **_: Any) -> None:
        if self._holding:
            return
        loop: Any = asyncio.get_running_loop()
        deadline = loop.time() + self.settle_timeout
        while (left := deadline - loop.time()) > 0:
            await asyncio.sleep(0)
            if threads := {*self._queries, *self._work.executors}:
                await asyncio.wait(threads, timeout=left)
            elif not loop._ready and not self._fire_timer():
                return
        busy = [record.label for record in self._work.tasks.values()]
        raise TimeoutError(f"The bot was still busy after {self.settle_timeout} s: {busy}")

    def _fire_timer(self) -> bool:
        timers = self._timers()
        self._prompt = [record for _, record in timers if any(record is p for p in self._prompt)]
        # The slack absorbs rounding: a timer for 3 s has fired once 3 s have passed.
        if not timers or (timers[0][0] > self._virtual_time + 1e-5 and not self._prompt):
            return False
        when, record = timers[0]
        self.backend.advance_clock(max(0.0, when - self._virtual_time))
        assert record.handle is not None
        record.handle._run()
        return True

    @contextmanager
    def watching(self, on_request: Callable[[str, str, Any, Any], None]) -> Iterator[None]:
        """Track SQLite's threads, and report each request's method, path, body and outcome."""

        def tracked(call: Callable[..., Any]) -> Callable[..., Any]:
            async def track(*args: Any, **kwargs: Any) -> Any:
                done = asyncio.get_running_loop().create_future()
                self._queries.add(done)
                try:
                    return await call(*args, **kwargs)
                finally:
                    self._queries.remove(done)
                    done.set_result(None)

            return track

        def report(backend: Any, method: str, path: str, **request: Any) -> Any:
            try:
                outcome = dispatch(backend, method, path, **request)
            except simcord.BackendError as error:
                on_request(method, path, request.get("json"), error)
                raise
            on_request(method, path, request.get("json"), outcome)
            return outcome

        dispatch = router.dispatch
        with ExitStack() as patches:
            patches.enter_context(patch.object(router, "dispatch", report))
            for name in ("_connect", "_execute", "close"):
                call = tracked(getattr(aiosqlite.Connection, name))
                patches.enter_context(patch.object(aiosqlite.Connection, name, call))
            yield

    @contextmanager
    def holding(self, seconds_ahead: float = 0.0) -> Iterator[list[Event]]:
        """Collect what people do instead of telling the bot, stamped this far in the future."""
        events: list[Event] = []
        clock, now = self.backend.clock, self._virtual_time
        self._holding, clock.elapsed = True, now + seconds_ahead
        try:
            with patch.object(self.backend, "subscribers", [lambda *event: events.append(event)]):
                yield events
        finally:
            self._holding, clock.elapsed = False, now

    async def restart_after(self, seconds: float, bot: discord.Client) -> None:
        """Cut the running bot off where it stands, and start another after a while."""
        attach = simcord.env._attach_bot  # type: ignore[attr-defined]

        async def attach_later(env: simcord.Env, bot: discord.Client) -> None:
            self.backend.advance_clock(seconds)
            await attach(env, bot)

        with patch.object(simcord.env, "_attach_bot", attach_later):
            await self.restart_bot(bot)


def share_clock(env: simcord.Env) -> None:
    """Make `discord.utils.utcnow()` the simulation's time for the caller too, while it runs."""
    _CLOCK_SCOPE.set(env)


def as_bot(env: simcord.Env, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Start a task that belongs to the bot: on its clock, and with its connection to Discord."""
    with env._bot_scope():
        return asyncio.create_task(work, context=contextvars.copy_context())


def interaction_of(result: simcord.InteractionResult) -> Interaction:
    return result._interaction


async def press_unchecked(
    member: simcord.MemberActor, message: Message, custom_id: str
) -> simcord.InteractionResult:
    """Press a button as a client that lags would: the message may no longer have it."""
    data = {"custom_id": custom_id, "component_type": discord.ComponentType.button.value}
    return await actors._component_interaction(member, message, data)
