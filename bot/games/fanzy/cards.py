"""Challenge Cards, and what it takes to meet one (F3, F4)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from bot.games.fanzy.dice import DICE, SHIELD, TEAMS, Face
from bot.games.fanzy.odds import rolls_to_match
from bot.games.play import Refusal

MAX_TITLE = 40
MAX_SYMBOLS = 16  # a whole conference; more would not fit a tray with seven cards up


class Card(Struct, frozen=True, array_like=True):
    title: str
    symbols: tuple[Face, ...]
    count: int

    @property
    def expected_rolls(self) -> float:
        """The card's difficulty: how many rolls best play takes to meet it, on average."""
        return _rolls_keeping(self, ())

    def accepts(self, face: Face) -> bool:
        return face == SHIELD or face in self.symbols


FOUR_SHIELDS = Card("Wild Roll-Off", (), 4)


def good_faces(symbols: tuple[Face, ...]) -> tuple[int, ...]:
    """For each die, how many of its faces count toward a card with these symbols."""
    return tuple(sum(face == SHIELD or face in symbols for face in die) for die in DICE)


def difficulty(card: Card) -> str:
    """The card's expected rolls, in a word."""
    rolls = round(card.expected_rolls, 1)
    return "easy" if rolls < 3.5 else "medium" if rolls < 5.5 else "hard" if rolls < 9 else "brutal"


def matching(card: Card, dice: Sequence[Face]) -> list[int]:
    """The positions of the dice that count toward the card."""
    return [die for die, face in enumerate(dice) if face in card.symbols or face == SHIELD]


def meets(card: Card, dice: Sequence[Face]) -> bool:
    return len(matching(card, dice)) >= card.count


def shields_needed(card: Card, dice: Sequence[Face]) -> int:
    """How many Shields must stand in for teams; fewer wins a dead heat (F9)."""
    return max(0, card.count - sum(face in card.symbols for face in dice))


def rolls_left(card: Card, dice: Sequence[Face]) -> float:
    """The expected rolls still to go from these dice, keeping those that match."""
    return _rolls_keeping(card, tuple(matching(card, dice)))


@lru_cache(maxsize=8192)
def _rolls_keeping(card: Card, kept: tuple[int, ...]) -> float:
    loose = [good for die, good in enumerate(good_faces(card.symbols)) if die not in kept]
    return rolls_to_match(card.count - len(kept), loose)


def make_card(title: str, symbols: Iterable[Face], count: int) -> Card:
    """A Make-Your-Own card, or a refusal that says what is wrong with it (F4)."""
    title = " ".join(title.split())
    teams = tuple(sorted(set(symbols)))
    if not 1 <= len(title) <= MAX_TITLE:
        raise Refusal("bad_title", f"Give the card a title of 1 to {MAX_TITLE} characters.")
    if not teams or not all(team in TEAMS for team in teams):
        raise Refusal("bad_teams", "Name at least one team. Shields are wild on every card.")
    if len(teams) > MAX_SYMBOLS:
        raise Refusal(
            "too_many_teams", f"A card has room for {MAX_SYMBOLS} teams, and that is {len(teams)}."
        )
    if not 1 <= count <= len(DICE):
        raise Refusal("bad_count", "There are six dice, so the number must be from 1 to 6.")
    odds = good_faces(teams)
    if count > sum(map(bool, odds)):
        raise Refusal("impossible", _why_impossible(count, odds))
    return Card(title, teams, count)


def _why_impossible(count: int, odds: Sequence[int]) -> str:
    possible = sum(map(bool, odds))
    useless = [die for die, good in zip(DICE, odds, strict=True) if not good]
    cures = " or ".join(f"one of {', '.join(die)}" for die in useless)
    if count - possible > 1:
        cures = cures.replace(" or ", " and ")
    return (
        f"The dice can't meet that card: it needs {count} matches, but only {possible} dice carry "
        f"one of its teams or a Shield. Lower the number to {possible}, or add {cures}."
    )
