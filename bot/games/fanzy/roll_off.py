"""The Wild Roll-Off (F10)."""

from bot.games.fanzy import claims, computer
from bot.games.fanzy.dice import SHIELD
from bot.games.fanzy.state import (
    PAUSE_TIME,
    ROUND_TIME,
    Decider,
    Game,
    Hand,
    Phase,
    Player,
    RollOff,
    Stake,
    Status,
)


def announce(game: Game, tied: list[Player], stake: Stake, cards: list[int], now: float) -> None:
    game.roll_off = RollOff([player.id for player in tied], stake, cards)
    for player in tied:
        player.shelved, player.hand = player.hand, Hand()
    game.deal += 1
    game.enter(Phase.COUNTDOWN, now + PAUSE_TIME)


def go(game: Game, now: float) -> None:
    game.enter(Phase.ROLL_OFF, now + ROUND_TIME)
    computer.wake_all(game, now)


def last_left(game: Game) -> Player | None:
    left = game.having(Status.PLAYING, Status.CLAIMING)
    return left[0] if len(left) == 1 else None


def decide(game: Game) -> tuple[Player, Decider]:
    """The winner, once a call is due to be settled or time is up."""
    if calls := claims.pending(game):
        return calls[0][0], Decider.CALL
    left = game.having(Status.PLAYING)
    most = max(player.hand.dice.count(SHIELD) for player in left)
    best = [player for player in left if player.hand.dice.count(SHIELD) == most]
    if len(best) == 1:
        return best[0], Decider.MOST_SHIELDS
    return game.chance.draw().choice(best), Decider.LOTS


def clear(game: Game) -> None:
    """Give the tied players back the dice that they had (F15)."""
    for player in game.players:
        if player.shelved is not None:
            player.hand, player.shelved = player.shelved, None
    game.roll_off = None
    game.deal += 1
