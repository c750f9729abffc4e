"""Keeps requests made with the bot's token under Discord's 50 a second, results first."""

import asyncio

# No second can hold more than the two together.
PER_SECOND = 34
BURST = 6


class Budget:
    def __init__(self) -> None:
        self._spent_until = 0.0

    def _backlog(self) -> float:
        """How many requests the budget has yet to earn back."""
        return max(0.0, self._spent_until - asyncio.get_running_loop().time()) * PER_SECOND

    @property
    def has_spare(self) -> bool:
        """Whether something droppable can go without delaying anything that isn't."""
        return self._backlog() <= BURST / 3

    async def spend(self) -> None:
        backlog = self._backlog() + 1
        self._spent_until = asyncio.get_running_loop().time() + backlog / PER_SECOND
        if backlog > BURST:
            await asyncio.sleep((backlog - BURST) / PER_SECOND)
