"""The host's clock, and how far Discord's is from it."""

from collections import deque
from collections.abc import Callable

from bot.games.play import Moment


class Clock:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self._leads: deque[float] = deque(maxlen=64)

    def observe(self, stamp: float) -> None:
        """Note Discord's timestamp on a press that has just arrived."""
        self._leads.append(stamp - self.now())

    def unstamped(self, now: float) -> Moment:
        """The moment of a timeout or a computer's move, stamped as Discord would have."""
        # The press that arrived quickest says most about the offset.
        return Moment(now, now + max(self._leads, default=0.0))
