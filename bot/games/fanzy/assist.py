"""Assist sets matching dice aside for a player. It never rolls or calls."""

from collections.abc import Sequence

from bot.games.fanzy.cards import Card, matching, rolls_left
from bot.games.fanzy.dice import DICE, Face
from bot.games.fanzy.state import Game, Hand


def nearest(cards: Sequence[Card], dice: Sequence[Face]) -> Card:
    """The card with the fewest expected rolls to go; of several that are met, the hardest."""
    if len(cards) == 1:
        return cards[0]
    return min(cards, key=lambda card: (rolls_left(card, dice), -card.expected_rolls))


def after_roll(game: Game, hand: Hand) -> None:
    if hand.steered and hand.aim is not None:
        hand.aside = sorted({*hand.aside, *matching(game.cards[hand.aim], hand.dice)})
    else:
        _follow_nearest(game, hand)


def after_tap(game: Game, hand: Hand) -> None:
    """A tap overrides assist: from now on it goes for the card that suits the dice set aside."""
    if game.roll_off:
        return
    kept = [hand.dice[die] if die in hand.aside else "" for die in range(len(DICE))]

    def misfit(place: int) -> tuple[int, bool, float]:
        card = game.cards[place]
        return -sum(map(card.accepts, kept)), place != hand.aim, rolls_left(card, hand.dice)

    hand.aim = min(game.up, key=misfit)
    hand.steered = True


def aim_at(game: Game, hand: Hand, place: int) -> None:
    hand.aim = place
    hand.steered = True
    hand.aside = matching(game.cards[place], hand.dice)


def after_take(game: Game, hand: Hand) -> None:
    """In Shutout the card that a player was going for may go to someone else."""
    if hand.aim not in game.up:
        hand.aim = None
        hand.steered = False
        if hand.dice:
            _follow_nearest(game, hand)


def _follow_nearest(game: Game, hand: Hand) -> None:
    cards = game.targets
    card = nearest(cards, hand.dice)
    hand.aim = None if game.roll_off else game.up[cards.index(card)]
    hand.aside = matching(card, hand.dice)
