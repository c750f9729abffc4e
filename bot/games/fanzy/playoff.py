"""Playoff scoring, and who picks the next minigame (F16)."""

from bot.games.fanzy import computer
from bot.games.fanzy.state import PICK_TIME, Game, Mode, Phase, Played, Player

WINNERS_BONUS = 5


def score(game: Game, winner: Player) -> None:
    game.played.append(Played(game.minigame, winner.id))
    for player in game.players:
        if game.minigame is Mode.SHUTOUT:
            player.points.append(player.cards - player.shut_out)
        else:
            player.points.append(player.cards + (WINNERS_BONUS if player is winner else 0))


def ask_loser(game: Game, now: float) -> None:
    worst = min((player.points[-1], player.total) for player in game.seated)
    losers = [player for player in game.seated if (player.points[-1], player.total) == worst]
    game.picker = game.chance.draw().choice(losers).id
    start_pick_clock(game, now)


def start_pick_clock(game: Game, now: float) -> None:
    game.enter(Phase.PICKING, now + PICK_TIME)
    picker = game.find(game.picker)
    if picker and picker.is_computer:
        picker.moves_at = now + computer.PICK_DELAY


def leaders(game: Game) -> list[Player]:
    most = max(player.total for player in game.seated)
    return [player for player in game.seated if player.total == most]
