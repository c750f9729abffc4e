"""A game's driver: it deals the game, and takes its room from the lobby to the end."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import Any, Generic, NamedTuple

import msgspec
from msgspec.structs import replace

from bot.games import lobby as lobbies
from bot.games.lobby import AddComputer, Lobby, Remove, Sit, Start, Stop
from bot.games.play import Due, Leave, Moment, Outcome, Refusal, Seat, Timeout
from bot.sessions.declaration import Declaration, Seating
from bot.sessions.room import Closed, G, O, Room, Rules, for_the_books, without_person
from bot.storage import server_settings
from bot.storage.database import Database, Transaction


class Place(NamedTuple):
    """Which game this is, and where it is played."""

    id: str
    guild_id: int
    channel_id: int


class RoomDriver(ABC, Generic[O, G]):
    """`O` is what a game is set up with, and must have defaults. `G` is the rules' state.

    Rooms are never changed in place: each method returns a new one.
    """

    declared: Declaration
    name: str  # enough by itself, for a game with nothing more to declare
    format = 1
    most_seats: int
    crowded = False  # it has `changed_player`, and its moves may be applied twice
    rules: Rules[G]

    def __init__(self, db: Database, options: type[O], game: type[G]) -> None:
        self.db = db
        self.declared = getattr(self, "declared", None) or Declaration.bare(self.name)
        self.name = self.declared.name
        self._options = options
        self._encoder = msgspec.msgpack.Encoder()
        self._decoder = msgspec.msgpack.Decoder(Room[options, game])  # type: ignore[valid-type]

    # What a game fills in.

    async def notes(self, guild_id: int, options: O) -> list[str]:
        """What the lobby should say about these options. Refuses those that can't be played."""
        return []

    @abstractmethod
    async def deal(self, place: Place, room: Room[O, G], seed: str, now: float) -> G:
        """Start the game, or refuse. `room` is a copy whose options may be changed."""

    def people(self, room: Room[O, G]) -> list[int]:
        """Who is still here, in the lobby or the game. The first is next to be the starter."""
        return [seat.id for seat in room.lobby.people]

    async def play(self, place: Place, game: G, action: Any, at: Moment) -> G:
        return self.rules.apply(game, action, at)

    def arrange(self, room: Room[O, G], action: Any) -> None:
        """Apply a lobby action to a copy of the room. Extend it with a game's own actions."""
        lobby = room.lobby
        match action:
            case Sit():
                lobby.add(Seat(action.player, action.name), self.most_seats)
            case Leave():
                lobby.remove(action.player)
            case AddComputer():
                if action.by not in self.people(room) and not action.moderator:
                    raise Refusal("common.not_playing.computer")
                lobby.add(lobby.new_computer(action.level), self.most_seats)
            case Remove():
                lobby.check_in_charge(action, "remove a player")
                lobby.remove(action.player)
            case _:
                raise Refusal("common.not_started")

    def writes(
        self, place: Place, before: G | None, after: G
    ) -> Callable[[Transaction], Awaitable[None]] | None:
        """Anything to commit along with this move, besides the game and its result."""
        return None

    def changed_player(self, before: Room[O, G], after: Room[O, G]) -> tuple[int, bytes] | None:
        """For a game too big to save at every press: a player and their part, if that is all."""
        return None

    def with_players(self, room: Room[O, G], parts: list[bytes]) -> Room[O, G]:
        """The room, brought up to date with what `changed_player` gave since it was saved."""
        return room

    def took_part(self, room: Room[O, G], person: int) -> bool:
        """Whether someone was in the game, even if they left it."""
        return room.lobby.find(person) is not None

    def again(self, room: Room[O, G]) -> tuple[O, list[Seat]]:
        """The options and seats of a rematch."""
        here = set(self.people(room)) - set(room.forgotten)
        seats = [seat for seat in room.lobby.seats if seat.is_computer or seat.id in here]
        return room.options, seats

    # The rest is the same for every game.

    async def new_room(
        self, guild_id: int, starter: int, seats: list[Seat], options: O, now: float
    ) -> Room[O, G]:
        notes = await self.notes(guild_id, options)
        absent = [seat.id for seat in seats if seat.id != starter and not seat.is_computer]
        return Room(Lobby(starter, seats, now + lobbies.IDLE_SECONDS, notes, absent), options)

    async def begin(self, place: Place, room: Room[O, G], now: float) -> Room[O, G]:
        """A game with no lobby is dealt at once."""
        if self.declared.seating is not Seating.LOBBY:
            room.game = await self.deal(place, room, secrets.token_hex(16), now)
        return room

    async def usual(self, guild_id: int, game: Declaration | None = None) -> dict[str, Any]:
        """The server's choice for each of this game's defaults, or of another's, by key."""
        stored = (await server_settings.load(self.db, guild_id)).defaults
        return {
            default.key: default.chosen(await default.on_offer(self.db, guild_id), stored).value
            for default in (game or self.declared).defaults
        }

    def encode(self, state: Room[O, G]) -> bytes:
        return self._encoder.encode(state)

    def decode(self, data: bytes, format: int) -> Room[O, G]:
        if format != self.format:
            raise ValueError(f"it is in format {format}, not {self.format}")
        return self._decoder.decode(data)

    async def apply(self, place: Place, state: Room[O, G], action: Any, at: Moment) -> Room[O, G]:
        if self.is_over(state):
            raise Refusal("common.over", command=self.declared.command)
        seating = self.declared.seating
        if seating is Seating.ALONE and isinstance(action, Stop | Leave):
            return replace(state, closed=Closed.PUT_AWAY)
        if isinstance(action, Stop):
            return self._stop(state, action)
        if seating is not Seating.LOBBY and state.game is not None:
            return replace(state, game=await self.play(place, state.game, action, at))
        if state.game is None:
            room = await self._in_lobby(place, state, action, at.now)
        elif isinstance(action, Sit | lobbies.Order):
            raise Refusal("common.started")
        else:
            room = replace(state, game=await self.play(place, state.game, action, at))
        if room.lobby.absent:
            room.lobby = replace(room.lobby, absent=room.lobby.still_absent(action))
        people = self.people(room)
        if people and room.lobby.starter not in people:
            room.lobby = replace(room.lobby, starter=people[0])
        elif not people and room.game is None:
            room.closed = Closed.EMPTY
        return room

    async def _in_lobby(
        self, place: Place, before: Room[O, G], action: Any, now: float
    ) -> Room[O, G]:
        room: Room[O, G] = self._decoder.decode(self.encode(before))
        room.lobby.closes_at = now + lobbies.IDLE_SECONDS
        if isinstance(action, Timeout):
            room.closed = Closed.IDLE
        elif isinstance(action, Start):
            room.lobby.check_in_charge(action, "start the game")
            room.game = await self.deal(place, room, secrets.token_hex(16), now)
        else:
            self.arrange(room, action)
        return room

    def _stop(self, room: Room[O, G], stop: Stop) -> Room[O, G]:
        room.lobby.check_in_charge(stop, "stop the game")
        if room.game is None:
            return replace(room, closed=Closed.STOPPED)
        if not stop.warned and self.rules.stop_costs_a_loss(room.game, stop.by):
            raise Refusal("common.costs_a_loss.stop")
        return replace(room, game=self.rules.stop(room.game, stop.by))

    def leaving_costs_a_loss(self, room: Room[O, G], person: int) -> bool:
        costs = getattr(self.rules, "leave_costs_a_loss", None)
        playing = room.game is not None and not self.is_over(room)
        return bool(costs and playing and costs(room.game, person))

    def due(self, state: Room[O, G]) -> Due[Any] | None:
        if state.closed:
            return None
        if state.game is None:
            return Due(state.lobby.closes_at, Timeout())
        return self.rules.due(state.game)

    def resume(self, state: Room[O, G], now: float) -> Room[O, G]:
        if state.game is None:
            return replace(state, lobby=replace(state.lobby, closes_at=now + lobbies.IDLE_SECONDS))
        return replace(state, game=self.rules.resume(state.game, now))

    def is_over(self, state: Room[O, G]) -> bool:
        return bool(state.closed) or (state.game is not None and self.rules.is_over(state.game))

    def abandon(self, state: Room[O, G] | None, why: Closed) -> Room[O, G]:
        """End the game without touching its rules, which may be what is broken."""
        return replace(state or Room(Lobby(0, [], 0.0), self._options()), closed=why)

    def forget(self, state: Room[O, G], person: int) -> Room[O, G]:
        """Take a person's id and name out of the room."""
        return self._decoder.decode(without_person(state, person))

    def outcome(self, room: Room[O, G]) -> Outcome | None:
        """What a finished game adds to the books."""
        if room.game is None or room.closed or not self.rules.is_over(room.game):
            return None
        outcome = self.rules.outcome(room.game)
        return outcome and for_the_books(room, outcome)
