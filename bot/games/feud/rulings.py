"""From a verdict to a reveal, a miss or the one free retry (S8, S13)."""

from bot.games.feud import board, clock, face_off, fast_money
from bot.games.feud.actions import Verdict
from bot.games.feud.state import Event, Game, Miss, News, Phase, Said

MISSES_KEPT = 60


def heard(player: int, text: str, verdict: Verdict) -> Said:
    if verdict == "close":
        return Said(player, text, close=True)
    return Said(player, text, verdict)


def rule(game: Game, said: Said, now: float) -> None:
    repeated = said.answer in game.taken
    if said.answer is not None and not repeated:
        _report(game, Event.FOUND, said)
        if said.answer == 0 and game.play.phase is not Phase.FAST_MONEY:
            game.credit(said.player, "top_answers")
        _move_on(game, said, now)
        return

    if not repeated:
        _keep_for_appeal(game, said)
    retry = None if game.play.retried else _reason_to_retry(game, said)
    if retry is not None:
        _report(game, retry, said)
        board.withdraw(game, said)
        clock.grant_retry(game, now)
        return

    _report(game, Event.REPEATED_AGAIN if repeated else Event.MISSED, said)
    if said.text and not repeated and game.play.phase is not Phase.FAST_MONEY:
        game.play.board.wrong.append(said.text)
    _move_on(game, Said(said.player, said.text), now)


def no_answer(game: Game, why: Event, now: float) -> None:
    """Silence and giving up are misses, with no retry."""
    said = Said(game.up[0])
    _report(game, why, said)
    _move_on(game, said, now)


def _reason_to_retry(game: Game, said: Said) -> Event | None:
    if said.answer is not None:
        return Event.REPEATED
    if said.close:
        return Event.CLOSE
    return Event.TRY_AGAIN if game.play.phase is Phase.FAST_MONEY else None


def _report(game: Game, event: Event, said: Said) -> None:
    game.news.append(News(event, said.player, game.play.side, said.text, game.card, said.answer))


def _keep_for_appeal(game: Game, said: Said) -> None:
    miss = Miss(said.player, game.card, said.text)
    if said.text and miss not in game.misses:
        game.misses = [*game.misses, miss][-MISSES_KEPT:]


def _move_on(game: Game, said: Said, now: float) -> None:
    answered = {
        Phase.FACE_OFF: face_off.answered,
        Phase.TURNS: board.answered,
        Phase.STEAL: board.steal_answered,
        Phase.FAST_MONEY: fast_money.answered,
    }
    answered[game.play.phase](game, said, now)
