"""Dice and cards as text."""

from collections.abc import Iterable, Mapping, Sequence

from bot.games.fanzy.cards import Card, difficulty
from bot.games.fanzy.dice import EMOJI, SHIELD, Face
from cogs.common.text import safe

Emoji = Mapping[Face, str]

# Unbreakable, so that a narrow screen never parts a face from its name.
_SPACE = "\u00a0"


def server_emoji(own: Emoji) -> Emoji:
    return {**EMOJI, **own} if own else EMOJI


def faces(shown: Iterable[Face], emoji: Emoji) -> str:
    return f"{_SPACE} ".join([f"{emoji[face]}{_SPACE}{face}" for face in shown])


def card_title(card: Card) -> str:
    return f"{safe(card.title)} · match{_SPACE}{card.count}"


def card_difficulty(card: Card) -> str:
    return f"{difficulty(card)}, about {card.expected_rolls:.1f} rolls"


def cards_up(cards: Sequence[Card], emoji: Emoji) -> str:
    """One card gets a heading; several get a line each."""
    wild = f"{emoji[SHIELD]}{_SPACE}is{_SPACE}wild"
    if len(cards) == 1:
        return f"### {card_title(cards[0])}\n{faces(cards[0].symbols, emoji)}{_SPACE} · {wild}"
    listing = "\n".join(f"**{card_title(card)}**: {faces(card.symbols, emoji)}" for card in cards)
    return f"{listing}\n{wild}"
