"""What a session needs of a game."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import Any, NamedTuple, Protocol, TypeVar

from bot.games.play import Due, Moment
from bot.storage.database import Transaction

S = TypeVar("S")


class Place(NamedTuple):
    """Which game this is, and where it is played."""

    id: str
    guild_id: int
    channel_id: int


class Mishap(StrEnum):
    """Why a game could not go on. It ends unrecorded."""

    FAULT = "fault"
    UNREADABLE = "unreadable"
    NO_ACCESS = "no-access"
    CHANNEL_GONE = "channel-gone"
    REJECTED = "rejected"


class Driver(Protocol[S]):
    """States are never changed in place: each method returns a new one."""

    name: str
    format: int

    def encode(self, state: S) -> bytes: ...

    def decode(self, data: bytes, format: int) -> S: ...

    async def apply(self, place: Place, state: S, action: Any, at: Moment) -> S: ...

    def due(self, state: S) -> Due[Any] | None: ...

    def resume(self, state: S, now: float) -> S: ...

    def is_over(self, state: S) -> bool: ...

    def abandon(self, state: S | None, why: Mishap) -> S:
        """End the game without touching its rules, which may be what is broken."""

    def forget(self, state: S, person: int) -> S:
        """Take a person's id and name out of the state."""

    def bookkeeping(
        self, place: Place, before: S, after: S, now: float
    ) -> Callable[[Transaction], Awaitable[S]] | None:
        """Whatever must be written along with this move. It returns the state to save."""
