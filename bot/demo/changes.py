"""Lets the demo wait for the simulated Discord to change, without polling."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Changes:
    """A log of requests and events that keeps only their number."""

    def __init__(self) -> None:
        self.count = 0
        self._changed = asyncio.Event()

    def append(self, _entry: object = None) -> None:
        self.count += 1
        self._changed.set()
        self._changed.clear()

    async def until(self, condition: Callable[[], bool], seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await self._changed.wait()
