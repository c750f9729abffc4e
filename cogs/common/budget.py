"""Keeps requests made with the bot's token under Discord's 50 a second, results first."""

import asyncio
from collections import deque
from collections.abc import Callable

PER_SECOND = 40
WINDOW = 1.1  # a second, and a little for requests that overtake one another on the way
SPARE_BELOW = 25  # the rest of each second is kept for what can't be dropped


class Budget:
    def __init__(self) -> None:
        # When each of the latest requests went, or is booked to go.
        self._times = deque([float("-inf")] * PER_SECOND, maxlen=PER_SECOND)
        self._line: dict[Callable[[], None], None] = {}
        self._serving = False

    @property
    def has_spare(self) -> bool:
        """Whether something droppable may go."""
        return self._times[-SPARE_BELOW] + WINDOW <= asyncio.get_running_loop().time()

    async def spend(self) -> None:
        now = asyncio.get_running_loop().time()
        turn = max(now, self._times[0] + WINDOW)
        self._times.append(turn)
        if turn > now:
            await asyncio.sleep(turn - now)

    def when_free(self, start: Callable[[], None]) -> None:
        """For what can wait: it joins a line, once, and every other request goes ahead of it."""
        self._line[start] = None
        if not self._serving:
            self._serving = True
            asyncio.get_running_loop().call_soon(self._serve)

    def _serve(self) -> None:
        self._serving = bool(self._line)
        if not self._serving:
            return
        loop = asyncio.get_running_loop()
        wait = self._times[0] + WINDOW - loop.time()
        # Evenly, so that a free slot for something urgent is never far off.
        loop.call_later(max(wait, WINDOW / PER_SECOND), self._serve)
        if wait <= 0:
            start = next(iter(self._line))
            del self._line[start]
            start()
