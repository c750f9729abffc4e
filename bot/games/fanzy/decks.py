"""The built-in decks."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from bot.games.fanzy.cards import Card

DECK_SIZE = 20
STANDARD = "standard"
BUILT_IN = (STANDARD, "history", "road-trip")


class Deck(Struct, frozen=True):
    slug: str
    title: str
    about: str
    cards: tuple[Card, ...]


class _PrintedCard(Struct):
    title: str
    count: int
    symbols: str


class _PrintedDeck(Struct):
    title: str
    about: str
    cards: list[_PrintedCard]


@cache
def built_in_deck(slug: str = STANDARD) -> Deck:
    data = files("bot.data").joinpath("decks").joinpath(f"{slug}.json").read_bytes()
    deck = msgspec.json.decode(data, type=_PrintedDeck)
    cards = tuple(Card(card.title, tuple(card.symbols.split()), card.count) for card in deck.cards)
    return Deck(slug, deck.title, deck.about, cards)


def built_in_decks() -> list[Deck]:
    return [built_in_deck(slug) for slug in BUILT_IN]


def top_up(cards: Sequence[Card]) -> list[Card]:
    """The standard cards that bring a short deck up to 20 (F4), passing over any that it has."""
    asked = {(card.symbols, card.count) for card in cards}
    spare = [card for card in built_in_deck().cards if (card.symbols, card.count) not in asked]
    return spare[: max(0, DECK_SIZE - len(cards))]
