"""A game's last message. It gives a trophy, a place or a loss only if the books do."""

from bot.games.fanzy import game as fanzy
from bot.games.fanzy.results import gave_up
from bot.games.fanzy.state import Ending, Game, Mode, Player
from bot.language import mark, tr, trn
from bot.services.fanzy.declaration import FANZY
from bot.services.fanzy.driver import FanzyRoom
from bot.sessions.room import recorded_in
from cogs.common.delivery.presenter import Setting
from cogs.common.screens.counts import in_cards, in_points
from cogs.common.screens.screen import Screen, box, divider, lines, picture, row
from cogs.common.screens.text import listed, shown_name
from cogs.common.shell import headlines
from cogs.common.shell.lobby import rematch_button
from cogs.fanzy.emoji import Emoji
from cogs.fanzy.recap import last_round, name
from cogs.fanzy.table import badge
from cogs.pictures.podium import Finisher, podium

GOLD = 0xF1C40F


def result(setting: Setting, room: FanzyRoom, game: Game, emoji: Emoji) -> Screen:
    recorded, standings = recorded_in(room, fanzy), fanzy.standings(game)
    # Only a person's result is recorded, so a computer's win stands if anyone lost to it.
    decided = game.winner is not None and (game.winner in recorded or game.winner < 0)
    finishers = (
        Finisher(place, shown_name(player), _score(game, player))
        for place, player in standings
        if not player.gone and player.id not in room.lobby.absent
    )
    steps = podium(finishers) if decided and setting.pictures else None
    scores = (
        f"{place}\\. " * (decided and (p.is_computer or p.id in recorded))
        + f"{badge(p)} · {_score(game, p)}{_remark(room, game, p, recorded)}{_points(game, p)}"
        for place, p in standings
    )
    return Screen(
        box(
            _trophy(game) if decided else _no_winner(room, game, recorded),
            picture(*steps) if steps else None,
            lines(*scores),
            divider() if game.played or game.ending is Ending.WON else None,
            lines(_minigames(game), last_round(game, emoji) if game.ending is Ending.WON else None),
            lines(*headlines.lines(room.headlines, FANZY)),
            row(rematch_button("fanzy", setting.game_id)),
            colour=GOLD,
        ),
    )


def _trophy(game: Game) -> str:
    wins = tr("{who} wins {mode}!", who=name(game, game.winner), mode=tr(game.mode.label))
    forfeit = tr("Everybody else left.") if game.ending is Ending.FORFEIT else None
    return lines(f"## 🏆 {wins}", forfeit)


def _no_winner(room: FanzyRoom, game: Game, recorded: list[int]) -> str:
    if game.ending is Ending.STOPPED:
        who = name(game, game.stopped_by)
        why = (
            tr("It was stopped by {who}, who takes a loss. Nothing else is recorded.", who=who)
            if recorded
            else tr("It was stopped by {who}, and isn't recorded.", who=who)
        )
        return lines("## " + tr("Game stopped"), why)
    if game.ending is Ending.IDLE:
        why = tr("Nobody pressed anything for two minutes, so it isn't recorded.")
    elif game.winner is None:
        why = _left([name(game, player.id) for player in game.players if player.gone], recorded)
    elif absent := [name(game, player) for player in room.lobby.absent if game.find(player)]:
        why = _absent(absent, recorded)
    else:
        why = tr("{who} came first, but that isn't recorded.", who=name(game, game.winner))
    return lines("## " + tr("Game over"), why)


def _left(names: list[str], recorded: list[int]) -> str:
    count, who = len(names), listed(names)
    if recorded:
        return trn("{who} left, so nobody wins.", "{who} left, so nobody wins.", count, who=who)
    return trn(
        "{who} left, so nobody wins and it isn't recorded.",
        "{who} left, so nobody wins and it isn't recorded.",
        count,
        who=who,
    )


def _absent(names: list[str], recorded: list[int]) -> str:
    count, who = len(names), listed(names)
    if recorded:
        return trn(
            "{who} never turned up, so nobody wins.",
            "{who} never turned up, so nobody wins.",
            count,
            who=who,
        )
    return trn(
        "{who} never turned up, so it isn't recorded.",
        "{who} never turned up, so it isn't recorded.",
        count,
        who=who,
    )


def _score(game: Game, player: Player) -> str:
    return (in_points if game.mode is Mode.PLAYOFF else in_cards)(game.score(player))


def _remark(room: FanzyRoom, game: Game, player: Player, recorded: list[int]) -> str:
    if player.id in room.lobby.absent:
        return ", " + tr("never turned up (not recorded)")
    if not gave_up(game, player):
        return ""
    lost = player.id in recorded
    if player.gone:
        return ", " + (tr("left (a loss)") if lost else tr("left (not recorded)"))
    return ", " + (
        tr("stopped the game (a loss)") if lost else tr("stopped the game (not recorded)")
    )


def _points(game: Game, player: Player) -> str:
    rounds = zip(game.played, player.points, strict=True)
    detail = " · ".join(f"{tr(played.minigame.label)} {points}" for played, points in rounds)
    return detail and f"\n-# {detail}"


def _minigames(game: Game) -> str:
    told = []
    for number, played in enumerate(game.played, 1):
        words = (
            mark("Game {number}, {mode}: won by {who}")
            if played.winner
            else mark("Game {number}, {mode}: cut short")
        )
        mode, who = tr(played.minigame.label), name(game, played.winner)
        told.append(tr(words, number=number, mode=mode, who=who))
    return lines(*told)
