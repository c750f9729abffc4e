"""The order of the rounds, and what happens when time runs out."""

from bot.games.feud import appeals, board, clock, face_off, fast_money, roster, rulings, scoring
from bot.games.feud.state import FAST_MONEY_ROUND, TIEBREAK_ROUND, Ending, Event, Game, Phase

SILENT_TURNS = 4  # G2


def next_round(game: Game, now: float) -> None:
    play = game.play
    if scoring.is_decided(game):
        scoring.declare_winner(game)
    elif play.round == FAST_MONEY_ROUND:
        _break_tie(game, now)
    elif play.round == FAST_MONEY_ROUND - 1:
        play.round = FAST_MONEY_ROUND
        fast_money.start(game, now)
    else:
        play.round += 1
        face_off.next_pair(game)
        face_off.ask(game, play.round - 1, now)


def _break_tie(game: Game, now: float) -> None:
    """S15: the Captains face off on a new question."""
    if not face_off.has_spare(game):
        scoring.finish(game, Ending.DRAW)
        return
    game.play.round = TIEBREAK_ROUND
    game.play.openers = [team.captain for team in game.teams]
    face_off.ask(game, face_off.draw_spare(game), now)


def time_out(game: Game, now: float) -> None:
    match game.play.phase:
        case Phase.READING:
            face_off.open_buzzer(game, now)
        case Phase.BUZZER:
            face_off.nobody_buzzed(game, now)
        case Phase.PLAY_OR_PASS:
            face_off.choose(game, True, now)
        case Phase.RECAP if game.play.face_down:
            _turn_over(game, now)
        case Phase.RECAP:
            next_round(game, now)
        case Phase.PICKING:
            fast_money.settle_picks(game, now, time_is_up=True)
        case _:
            _silence(game, now)


def _turn_over(game: Game, now: float) -> None:
    """The break's own time starts once the last one is showing."""
    del game.play.face_down[0]
    clock.restart(game, now)
    if scoring.is_decided(game) and not appeals.any_claimable(game):
        game.seconds = clock.RESULT_SECONDS


def _silence(game: Game, now: float) -> None:
    player = game.player(game.up[0])
    spoke = game.play.retried or any(s.player == player.id for s in game.play.board.suggestions)
    if suggestion := board.most_suggested(game):
        game.announce(Event.MOST_SUGGESTED, side=game.play.side)
        rulings.rule(game, suggestion, now)
    else:
        rulings.no_answer(game, Event.SILENT, now)
    if not spoke and not player.is_computer:
        player.silences += 1
        player.slept, player.seen = True, None
    if player.silences >= SILENT_TURNS and game.ending is None:
        roster.leave(game, player.id, Event.DROPPED, now)
