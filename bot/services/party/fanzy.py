"""Deals a Fanzy party."""

from msgspec import Struct

from bot.games.fanzy.dice import FOOTBALL, Face
from bot.games.party import fanzy as rules
from bot.games.party.fanzy import FanzyParty, Racer
from bot.language import mark
from bot.services.fanzy import decks
from bot.services.party.driver import PartyDriver
from bot.sessions.declaration import Declaration, Seating
from bot.sessions.driver import Place
from bot.sessions.room import Room
from bot.storage.cards import face_emoji
from bot.storage.database import Database

FANZY_PARTY = Declaration(
    name="fanzy-party",
    title=mark("Fanzy party"),
    command="fanzy party",
    emoji="🎲",
    help=mark(
        "Everyone races for the same card, and anyone can join at any moment.\n"
        "1. Press **My dice** to open your tray.\n"
        "2. **Roll**, tap the dice that match the card to keep them, and **Roll** the rest.\n"
        "3. Got enough? Press **Fanzy!** for 1 point, and 1 more for each player whom you beat."
        " A false call puts you out until the next card.\n"
        "4. Most points wins, then most first places."
    ),
    seating=Seating.OPEN,
    rated=False,
)


class Options(Struct, omit_defaults=True):
    cards: int = rules.USUAL_CARDS
    assist: bool = False
    deck: str | None = None
    dice: str = FOOTBALL
    emoji: dict[Face, str] = {}  # the server's own, as they were when the party began


FanzyPartyRoom = Room[Options, FanzyParty]


class FanzyPartyDriver(PartyDriver[Options, FanzyParty]):
    declared = FANZY_PARTY
    most_seats = rules.MOST_GUESTS
    rules = rules

    def __init__(self, db: Database) -> None:
        super().__init__(db, Options, FanzyParty, Racer)

    async def deal(self, place: Place, room: FanzyPartyRoom, seed: str, now: float) -> FanzyParty:
        options = room.options
        deck = await decks.deck_for(self.db, place.guild_id, options.deck, options.dice)
        options.emoji = await face_emoji(self.db, place.guild_id, options.dice)
        room.lobby.notes = deck.notes
        return rules.new_party(
            deck.cards, options.cards, own=deck.own, assist=options.assist, seed=seed, now=now
        )
