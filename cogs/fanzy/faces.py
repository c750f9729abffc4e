"""Dice and cards as text. None of it needs a `Game`."""

from collections.abc import Container, Iterable, Sequence
from math import ceil

from bot.games.fanzy.cards import Card, difficulty
from bot.games.fanzy.dice import SHIELD, Face
from bot.language import mark, tr
from bot.services.fanzy.names import face_name, title_of
from cogs.common.screens.text import safe
from cogs.fanzy.emoji import Emoji

TURF = 0x2E8B57

# Unbreakable, so that a narrow screen never parts a face from its name.
_SPACE = "\u00a0"
# On a phone, roughly: a line's width in letters, an emoji's, and the lines that a tray can spare.
_LINE, _EMOJI, _TRAY_LINES = 34, 3, 6
_SHORTEST_TITLE = 7
_DIFFICULTIES = {
    "easy": mark("easy, about {rolls:.1f} rolls"),
    "medium": mark("medium, about {rolls:.1f} rolls"),
    "hard": mark("hard, about {rolls:.1f} rolls"),
    "brutal": mark("brutal, about {rolls:.1f} rolls"),
}


def faces(shown: Iterable[Face], emoji: Emoji, bold: Container[Face] = ()) -> str:
    """In rows that fit a phone, since a line may break between a custom emoji and its label."""
    rows: list[list[str]] = [[]]
    room = _LINE
    for face in shown:
        if (room := room - _width(face)) < 0 and emoji[face].startswith("<"):
            rows.append([])
            room = _LINE - _width(face)
        text = f"{emoji[face]}{_SPACE}{face_name(face)}"
        rows[-1].append(f"**{text}**" if face in bold else text)
    return "\n".join([f"{_SPACE} ".join(row) for row in rows])


def _width(face: Face) -> int:
    return _EMOJI + len(face_name(face)) + 2


def card_title(card: Card) -> str:
    # Translators: after a card's title, how many dice must match it.
    match = tr("match {count}", count=card.count).replace(" ", _SPACE)
    return f"{safe(title_of(card))} · {match}"


def card_difficulty(card: Card) -> str:
    return tr(_DIFFICULTIES[difficulty(card)], rolls=card.expected_rolls)


def proof(dice: Sequence[Face], card: Card, emoji: Emoji) -> str:
    """A winner's dice, with those that counted in bold."""
    return faces(dice, emoji, bold=(SHIELD, *card.symbols))


def cards_up(cards: Sequence[Card], emoji: Emoji) -> str:
    """One card gets a heading, and several get a title each."""
    wild = tr("{shield} is wild", shield=emoji[SHIELD]).replace(" ", _SPACE)
    if len(cards) == 1:
        return f"### {card_title(cards[0])}\n{faces(cards[0].symbols, emoji)}\n-# {wild}"
    listing = (f"**{card_title(card)}**\n{faces(card.symbols, emoji)}" for card in cards)
    return "\n".join((*listing, f"-# {wild}"))


def cards_on_a_tray(cards: Sequence[Card], emoji: Emoji) -> str:
    """As `cards_up` if a phone has room for that, and otherwise a short line each."""
    widths = (sum(map(_width, card.symbols)) for card in cards)
    if len(cards) == 1 or sum(1 + ceil(width / _LINE) for width in widths) < _TRAY_LINES:
        return cards_up(cards, emoji)
    return "\n".join([_short_line(card, emoji) for card in cards])


def _short_line(card: Card, emoji: Emoji) -> str:
    """A tile needs no label, but Unicode's horses and birds can't do without one."""
    if all(emoji[face].startswith("<") for face in card.symbols):
        symbols, width = "".join([emoji[face] for face in card.symbols]), len(card.symbols) * _EMOJI
    else:
        symbols = " ".join(map(face_name, card.symbols))
        width = len(symbols)
    room = _LINE - width % _LINE
    title = safe(title_of(card), room) if room >= _SHORTEST_TITLE else ""
    wanted = tr("**{count} of** {faces}", count=card.count, faces=symbols)
    return f"-# {wanted} {title}"
