"""Deals Fanzy."""

from typing import Any

from msgspec import Struct

from bot.games.fanzy import game as fanzy
from bot.games.fanzy.actions import Move
from bot.games.fanzy.dice import FOOTBALL, Face
from bot.games.fanzy.state import MAX_PLAYERS, MIN_PLAYERS, Game, Mode
from bot.games.play import Moment, Refusal
from bot.services.fanzy import decks
from bot.services.fanzy.declaration import FANZY
from bot.sessions.driver import Place, RoomDriver
from bot.sessions.room import Room
from bot.storage.cards import face_emoji
from bot.storage.database import Database


class Options(Struct, omit_defaults=True):
    mode: Mode = Mode.HIGH_FIVE
    assist: bool = False
    deck: str | None = None
    emoji: dict[Face, str] = {}  # the server's own, as they were when the game started
    dice: str = FOOTBALL


FanzyRoom = Room[Options, Game]


class FanzyDriver(RoomDriver[Options, Game]):
    declared = FANZY
    most_seats = MAX_PLAYERS
    rules = fanzy

    def __init__(self, db: Database) -> None:
        super().__init__(db, Options, Game)

    async def notes(self, guild_id: int, options: Options) -> list[str]:
        return (await decks.deck_for(self.db, guild_id, options.deck, options.dice)).notes

    async def deal(self, place: Place, room: FanzyRoom, seed: str, now: float) -> Game:
        if len(room.lobby.seats) < MIN_PLAYERS:
            raise Refusal("fanzy.too_few")
        options = room.options
        deck = await decks.deck_for(self.db, place.guild_id, options.deck, options.dice)
        options.emoji = await face_emoji(self.db, place.guild_id, options.dice)
        return fanzy.new_game(
            room.lobby.seats,
            mode=options.mode,
            cards=deck.cards,
            assist=options.assist,
            built_in=deck.built_in,
            dice=options.dice,
            own=deck.own,
            seed=seed,
            now=now,
        )

    async def play(self, place: Place, game: Game, action: Any, at: Moment) -> Game:
        """A mistimed move is kept, so that its player's tray can say what came of it."""
        try:
            return fanzy.apply(game, action, at)
        except Refusal as refusal:
            if isinstance(action, Move) and (
                noted := fanzy.note_refusal(game, action, refusal, at)
            ):
                return noted
            raise

    def people(self, room: FanzyRoom) -> list[int]:
        return [person.id for person in (room.game or room.lobby).people]
