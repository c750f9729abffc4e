"""Turns, strikes and the steal (S7, S9, S10)."""

from collections import Counter

from bot.games.feud import clock, scoring
from bot.games.feud.state import STRIKES, Event, Game, Phase, Said, other


def is_cleared(game: Game) -> bool:
    return len(game.play.board.revealed) == len(game.question.answers)


def take_control(game: Game, side: int, now: float) -> None:
    game.play.side = side
    next_turn(game, now)


def next_turn(game: Game, now: float) -> None:
    play = game.play
    play.latest[play.side] = game.teams[play.side].after(play.latest[play.side])
    clock.begin(game, Phase.TURNS, now)


def answered(game: Game, said: Said, now: float) -> None:
    play = game.play
    if said.answer is None:
        play.board.strikes += 1
    else:
        play.board.revealed.append(said.answer)

    if is_cleared(game):
        game.announce(Event.CLEARED, side=play.side)
        scoring.take_pot(game, play.side, now)
    elif play.board.strikes == STRIKES:
        play.side = other(play.side)
        clock.begin(game, Phase.STEAL, now)
    else:
        next_turn(game, now)


def steal_answered(game: Game, said: Said, now: float) -> None:
    side = game.play.side
    if said.answer is None:
        game.announce(Event.HELD, side=other(side))
        scoring.take_pot(game, other(side), now)
    else:
        game.play.board.revealed.append(said.answer)
        game.credit(said.player, "steals")
        game.announce(Event.STOLEN, side=side)
        scoring.take_pot(game, side, now)


def suggest(game: Game, said: Said) -> None:
    """Each member has one suggestion, and may change it."""
    board = game.play.board
    board.suggestions = [s for s in board.suggestions if s.player != said.player] + [said]


def most_suggested(game: Game) -> Said | None:
    """The answer that most members gave, however they worded it; the earliest among equals."""
    suggestions = game.play.board.suggestions
    votes = Counter(_meaning(said) for said in suggestions)
    return max(suggestions, key=lambda said: votes[_meaning(said)], default=None)


def withdraw(game: Game, spent: Said) -> None:
    """An answer that used up the retry must not be played again when time runs out."""
    board = game.play.board
    board.suggestions = [said for said in board.suggestions if _meaning(said) != _meaning(spent)]


def _meaning(said: Said) -> int | str:
    if said.answer is not None:
        return said.answer
    return "".join(filter(str.isalnum, said.text.casefold())) or said.text
