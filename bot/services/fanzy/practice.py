"""Deals a practice card."""

from msgspec import Struct

from bot.games.fanzy import practice
from bot.games.fanzy.dice import FOOTBALL, Face
from bot.games.fanzy.practice import Practice
from bot.language import mark
from bot.sessions.declaration import Declaration, Seating
from bot.sessions.driver import Place, RoomDriver
from bot.sessions.room import Room
from bot.storage.cards import face_emoji
from bot.storage.database import Database


class Options(Struct, omit_defaults=True):
    dice: str = FOOTBALL
    emoji: dict[Face, str] = {}  # the server's own


PracticeRoom = Room[Options, Practice]


class PracticeDriver(RoomDriver[Options, Practice]):
    declared = Declaration(
        name="fanzy-practice",
        title=mark("Fanzy practice"),
        command="fanzy practice",
        emoji="🎲",
        seating=Seating.ALONE,
        recorded=False,
    )
    most_seats = 1
    rules = practice

    def __init__(self, db: Database) -> None:
        super().__init__(db, Options, Practice)

    async def deal(self, place: Place, room: PracticeRoom, seed: str, now: float) -> Practice:
        dice = room.options.dice
        room.options = Options(dice, await face_emoji(self.db, place.guild_id, dice))
        return practice.new_game(room.lobby.seats[0], dice=dice, seed=seed, now=now)
