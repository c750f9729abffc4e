"""Keeps requests made with the bot's token under Discord's 50 a second, results first."""

import asyncio
from collections import deque

PER_SECOND = 40
WINDOW = 1.1  # a second, and a little for requests that overtake one another on the way
SPARE_BELOW = 25  # the rest of each second is kept for what can't be dropped


class Budget:
    def __init__(self) -> None:
        # When each of the latest requests went, or is booked to go.
        self._times = deque([float("-inf")] * PER_SECOND, maxlen=PER_SECOND)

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
