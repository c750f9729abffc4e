"""What both dailies' drivers do: one puzzle a day for a server, and one try at it each."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.games.daily.tries import GRACE, T
from bot.games.play import Moment, Refusal, Seat
from bot.services import days
from bot.services.dailies import standings
from bot.services.dailies.standings import Standing
from bot.sessions.driver import Place, RoomDriver
from bot.sessions.room import Room
from bot.storage import dailies, daily_tries, members
from bot.storage.daily_tries import Key, Tried
from bot.storage.database import Database, Transaction

P = TypeVar("P")


class Options(Struct, omit_defaults=True):
    emoji: dict[str, str] = {}  # the server's own faces, for Fanzy
    standing: Standing | None = None  # as the try finished, since a screen can't ask the database


class DailyDriver(RoomDriver[Options, T], Generic[T, P]):
    """`T` is a try, and `P` the day's puzzle."""

    most_seats = 1
    low_wins: bool

    def __init__(self, db: Database, game: type[T], puzzle: type[P]) -> None:
        super().__init__(db, Options, game)
        self._puzzles = msgspec.json.Decoder(puzzle)

    # What a daily fills in.

    @abstractmethod
    async def draw(self, key: Key, seed: str) -> P:
        """The day's puzzle, when its first player asks."""

    async def keep(self, tx: Transaction, key: Key, puzzle: P) -> None:
        await dailies.add_puzzle(tx, *key, msgspec.json.encode(puzzle))

    @abstractmethod
    def new_try(self, seat: Seat, puzzle: P, day: int, closes_at: float) -> T: ...

    async def standing(self, key: Key, user_id: int, tried: Tried) -> Standing:
        return await standings.standing(self.db, key, user_id, tried, low_wins=self.low_wins)

    async def result(self, key: Key, user_id: int, tried: Tried, now: float) -> Standing:
        """The standing, with whatever else the player's own screen shows."""
        return await self.standing(key, user_id, tried)

    # The rest is the same for both.

    def key(self, guild_id: int, day: int) -> Key:
        return Key(guild_id, self.name, day)

    async def today(self, guild_id: int, now: float) -> Key:
        return self.key(guild_id, (await days.today(self.db, guild_id, now)).number)

    async def puzzle(self, key: Key) -> P | None:
        packed = await dailies.puzzle(self.db, *key)
        return self._puzzles.decode(packed) if packed else None

    async def deal(self, place: Place, room: Room[Options, T], seed: str, now: float) -> T:
        seat, day = room.lobby.seats[0], await days.today(self.db, place.guild_id, now)
        key = self.key(place.guild_id, day.number)
        if await daily_tries.find(self.db, key, seat.id):
            raise Refusal("dailies.played")
        while (puzzle := await self.puzzle(key)) is None:
            drawn = await self.draw(key, seed)
            async with self.db.transaction() as tx:
                if not await dailies.puzzle(tx, *key):  # unless another member's came first
                    await self.keep(tx, key, drawn)
        return self.new_try(seat, puzzle, day.number, day.ends_at + GRACE)

    async def apply(
        self, place: Place, state: Room[Options, T], action: Any, at: Moment
    ) -> Room[Options, T]:
        room = await super().apply(place, state, action, at)
        if room.game is None or not room.game.finished:
            return room
        key, tried = self.key(place.guild_id, room.game.day), await self._tried(place, room.game)
        standing = await self.result(key, room.game.seat.id, tried, at.now)
        return replace(room, options=replace(room.options, standing=standing))

    async def _tried(self, place: Place, game: T) -> Tried:
        key = self.key(place.guild_id, game.day)
        before = await standings.streak_before(self.db, key, game.seat.id)
        return Tried(game.score, game.marks, before + 1)

    def writes(
        self, place: Place, before: T | None, after: T
    ) -> Callable[[Transaction], Awaitable[None]] | None:
        key, seat = self.key(place.guild_id, after.day), after.seat

        async def finish(tx: Transaction) -> None:
            await members.enrol(tx, place.guild_id, {seat.id: seat.name})
            await daily_tries.finish(tx, key, seat.id, await self._tried(place, after))

        if before is None:
            return partial(daily_tries.begin, key=key, user_id=seat.id)
        return finish if after.finished else None
