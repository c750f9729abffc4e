"""Computer players. They get the same dice and actions as people, and differ in pace and care."""

from typing import NamedTuple

from bot.games.fanzy.actions import Call, Move, Roll, Tap
from bot.games.fanzy.assist import nearest
from bot.games.fanzy.cards import matching
from bot.games.fanzy.dice import DICE
from bot.games.fanzy.state import Game, Player, Status
from bot.games.play import Level

PICK_DELAY = 6.0  # long enough for people to read the scores


class Style(NamedTuple):
    read: float  # seconds to take in new cards
    look: float  # seconds to take in a roll
    glance: float  # the same, when assist has sorted the dice
    tap: float  # seconds from a tap to the next press
    overlooks: float  # the chance of misreading a die just rolled
    hasty: float  # the chance of calling when one die short


STYLES = {
    Level.ROOKIE: Style(read=2.8, look=2.0, glance=1.7, tap=1.0, overlooks=0.1, hasty=0.02),
    Level.PRO: Style(read=2.2, look=1.45, glance=1.2, tap=0.8, overlooks=0.04, hasty=0.005),
    Level.LEGEND: Style(read=1.6, look=1.0, glance=0.85, tap=0.6, overlooks=0.0, hasty=0.0),
}


def next_move(game: Game, player: Player) -> Move:
    hand = player.hand
    if not hand.dice:
        return Roll(player.id, game.deal)
    seen = ["" if die in hand.overlooked else face for die, face in enumerate(hand.dice)]
    card = nearest(game.targets, seen)
    wanted = matching(card, seen)
    short = card.count - len(wanted)
    # Just after a take, a slip could be ruled late instead of false, and so refused.
    if short <= 0 or (short == 1 and hand.hasty and not game.takes):
        return Call(player.id, game.deal)
    if wanted != hand.aside and not game.assist:
        return Tap(player.id, game.deal, min(set(wanted) ^ set(hand.aside)))
    return Roll(player.id, game.deal)


def wake_all(game: Game, now: float) -> None:
    """Give every computer that can roll the time to read what is on the table."""
    for player in game.having(Status.PLAYING):
        if player.level:
            player.moves_at = now + _about(STYLES[player.level].read, game.chance.fractions()[0])


def after_move(game: Game, player: Player, move: Move, now: float) -> None:
    """Decide when the computer presses next, and what it gets wrong about a roll."""
    if not player.level:
        return
    style, hand = STYLES[player.level], player.hand
    pace, patience, *eyes = game.chance.fractions()
    look = style.glance if game.assist else style.look
    player.moves_at = now + _about(look if isinstance(move, Roll) else style.tap, pace)
    if isinstance(move, Roll) and not game.assist:
        rolled = [die for die in range(len(DICE)) if die not in hand.aside]
        hand.overlooked = [die for die in rolled if eyes[die] < style.overlooks]
        hand.hasty = patience < style.hasty


def _about(seconds: float, luck: float) -> float:
    return seconds * (0.75 + luck / 2)
