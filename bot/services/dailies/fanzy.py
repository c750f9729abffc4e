"""Deals the daily Fanzy."""

from bot.games.daily import fanzy
from bot.games.daily.fanzy import Course, Run
from bot.games.fanzy.decks import built_in_decks
from bot.games.fanzy.state import Player
from bot.games.play import Seat
from bot.language import mark
from bot.services.dailies.driver import DailyDriver, Options
from bot.services.fanzy import decks
from bot.sessions.declaration import Declaration, Seating
from bot.sessions.driver import Place
from bot.sessions.room import Room
from bot.storage.cards import face_emoji
from bot.storage.daily_tries import Key
from bot.storage.database import Database


class DailyFanzyDriver(DailyDriver[Run, Course]):
    declared = Declaration(
        name="fanzy-daily",
        title=mark("Daily Fanzy"),
        command="fanzy daily",
        emoji="🎲",
        seating=Seating.ALONE,
        recorded=False,
    )
    rules = fanzy
    low_wins = True

    def __init__(self, db: Database) -> None:
        super().__init__(db, Run, Course)

    async def draw(self, key: Key, seed: str) -> Course:
        """From the first deck of the server's usual dice."""
        dice = await decks.dice_for(self.db, key.guild_id, None)
        return fanzy.new_course(built_in_decks(dice)[0].cards, seed)

    def new_try(self, seat: Seat, puzzle: Course, day: int, closes_at: float) -> Run:
        player = Player(seat.id, seat.name, "green", dice=puzzle.cards[0].dice)
        return Run(puzzle, player, seat=seat, day=day, closes_at=closes_at)

    async def deal(self, place: Place, room: Room[Options, Run], seed: str, now: float) -> Run:
        game = await super().deal(place, room, seed, now)
        room.options = Options(await face_emoji(self.db, place.guild_id, game.player.dice))
        return game
