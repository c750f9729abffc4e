"""A room is all that is saved of one game: its lobby, its options, and then the game itself."""

from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.games.lobby import Lobby
from bot.games.play import Due, Moment, Outcome

O = TypeVar("O")  # noqa: E741
G = TypeVar("G")

FORGOTTEN_NAME = "Former player"


class Closed(StrEnum):
    """Why a room ended other than by its game's rules. It is then not recorded."""

    IDLE = "idle"
    EMPTY = "empty"
    STOPPED = "stopped"
    PUT_AWAY = "put-away"  # a game of one
    FAULT = "fault"
    UNREADABLE = "unreadable"
    NO_ACCESS = "no-access"
    CHANNEL_GONE = "channel-gone"
    REJECTED = "rejected"


class Headline(Struct, frozen=True):
    """News for the game-over message: a new rating or, given a `feat`, a new server record or,
    given a `place`, a row of the game night's table."""

    player: int
    value: float
    previous: float | None = None
    feat: str | None = None
    place: int | None = None
    previous_place: int | None = None


class Room(Struct, Generic[O, G], omit_defaults=True):
    lobby: Lobby
    options: O
    game: G | None = None
    closed: Closed | None = None
    headlines: list[Headline] = []  # rating changes and records, once it is over
    forgotten: list[int] = []  # the ids that stand in for people who deleted their data
    recorded: list[int] | None = None  # whose results went in the books, once it is over
    parent_id: int | None = None  # the channel whose thread it is played in
    language: str = "en"  # of its public messages: the server's when it began


class Rules(Protocol[G]):
    """A game's `game` module. It may also have `leave_costs_a_loss(game, player)`."""

    def apply(self, game: G, action: Any, at: Moment, /) -> G: ...

    def due(self, game: G, /) -> Due[Any] | None: ...

    def resume(self, game: G, now: float, /) -> G: ...

    def is_over(self, game: G, /) -> bool: ...

    def outcome(self, game: G, /) -> Outcome | None: ...

    def stop(self, game: G, by: int, /) -> G: ...

    def stop_costs_a_loss(self, game: G, by: int, /) -> bool: ...


def recorded_in(room: Room[Any, G], rules: Rules[G]) -> list[int]:
    """Whose results went in the books. An older save doesn't say, so its rules are asked."""
    if room.recorded is None and room.game and (outcome := rules.outcome(room.game)):
        return [result.player for result in outcome.results]
    return room.recorded or []


def for_the_books(room: Room[Any, Any], outcome: Outcome) -> Outcome:
    """Nobody loses a rematch that they never came to, and beating only them is no win."""
    came = [result for result in outcome.results if result.player not in room.lobby.absent]
    if len(came) < len(outcome.results) and not outcome.computers and all(r.won for r in came):
        came = []
    return replace(outcome, results=[r for r in came if r.player not in room.forgotten])


def without_person(room: Room[Any, Any], person: int) -> bytes:
    """The saved room, with a stand-in wherever the person's id and name were."""
    stand_in = len(room.forgotten) + 1

    def scrub(node: Any) -> Any:
        if isinstance(node, dict):
            named = {"name": FORGOTTEN_NAME} if node.get("id") == person and "name" in node else {}
            return {scrub(key): scrub(value) for key, value in node.items()} | named
        if isinstance(node, list):
            return [scrub(item) for item in node]
        return stand_in if node == person else node

    plain = scrub(msgspec.msgpack.decode(msgspec.msgpack.encode(room)))
    return msgspec.msgpack.encode(plain | {"forgotten": [*room.forgotten, stand_in]})
