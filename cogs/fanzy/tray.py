"""A player's private tray. It holds all that they need, since the table may be out of sight.

What is below the buttons keeps its height, so they stay under a thumb as the rest changes.
"""

from collections.abc import Callable
from functools import partial

from bot.games.fanzy import game as fanzy
from bot.games.fanzy.playoff import points_so_far
from bot.games.fanzy.state import Game, Mode, Phase, Player, Status
from bot.language import mark, tr
from bot.services.fanzy.names import title_of
from cogs.common.screens.screen import Part, Screen, box, lines, option, row, select
from cogs.common.screens.text import safe, shown_name
from cogs.common.shell.lobby import leave_button
from cogs.fanzy import hints, story
from cogs.fanzy.controls import dice_rows, roll_row
from cogs.fanzy.emoji import Emoji
from cogs.fanzy.table import pick_row

_ACCENTS = {
    "red": 0xDD2E44,
    "blue": 0x55ACEE,
    "green": 0x78B159,
    "yellow": 0xFDCB58,
    "purple": 0xAA8ED6,
    "orange": 0xF4900C,
    "brown": 0xC1694F,
    "white": 0xE6E7E8,
}
_CROWDED = 5  # with this many cards up, the heading gives way
_PLACES = (
    mark("1st"),
    mark("2nd"),
    mark("3rd"),
    mark("4th"),
    mark("5th"),
    mark("6th"),
    mark("7th"),
    mark("8th"),
)


def tray(game_id: str, game: Game, player: Player, emoji: Emoji) -> Screen:
    accent = _ACCENTS[player.colour]
    if player.gone:
        return Screen(box(tr("You've left this game."), colour=accent))
    if game.phase is Phase.OVER:
        return game_over(player, hints.last_call(game, player))
    heading = f"-# {story.heading(game)}" if len(game.up) < _CROWDED else None
    top = lines(heading, story.centre(game, emoji, short=True), story.notices(game))
    here, standing = f"{game_id}:{game.deal}", _standing(game, player)
    if game.phase is Phase.PICKING:
        # The text below keeps these clear of a thumb that was just on Roll.
        top = lines(top, hints.hint(game, player, False), story.pick_prompt(game, player.id))
        mine = game.picker == player.id
        picks = pick_row(game_id, "tray") if mine else roll_row("fanzy", here, playing=False)
        return Screen(box(top, colour=accent), picks, lines(story.playoff_choices(), standing))
    playing = game.racing and game.status(player) is Status.PLAYING
    met = playing and game.assist and fanzy.can_call(game, player)
    # A roll may turn up the very same faces, so it is counted.
    rolls = (
        " · " + tr("roll {number}", number=player.hand.rolls)
        if playing and player.hand.rolls
        else ""
    )
    hint = tr("Press **Roll** to play on.") if game.waiting else hints.hint(game, player, met)
    leave = leave_button("fanzy", game_id)
    return Screen(
        box(lines(top, f"-# {story.clock(game)}{rolls}", hint), colour=accent),
        _aim(here, game, player) if playing and game.assist else None,
        *dice_rows("fanzy", here, player, emoji, playing=playing, met=met, spare=leave),
        standing,
    )


def game_over(player: Player, last_call: str | None) -> Screen:
    over = tr("This game is over. The result is in the channel.")
    return Screen(box(lines(last_call, over), colour=_ACCENTS[player.colour]))


def _aim(here: str, game: Game, player: Player) -> Part | None:
    """With several cards up, lets the player overrule assist."""
    if game.roll_off or len(game.up) < 2:
        return None
    options = (
        option(
            tr("Going for {card}", card=title_of(game.cards[card])),
            card,
            chosen=card == player.hand.aim,
        )
        for card in game.up
    )
    return row(select(f"fanzy:aim:{here}", tr("Going for the nearest card"), options))


def _standing(game: Game, viewer: Player) -> str:
    cards = "-# " + _place(game, viewer, lambda player: player.cards, "★")
    if game.mode is not Mode.PLAYOFF:
        return cards
    points = "-# " + tr(
        "Points: {standing}", standing=_place(game, viewer, partial(points_so_far, game), "")
    )
    return points if game.phase is Phase.PICKING else lines(cards, points)


def _place(game: Game, viewer: Player, score: Callable[[Player], int], unit: str) -> str:
    """The viewer's place, and the leader or else the nearest rival."""
    others = [player for player in game.seated if player is not viewer]
    mine, rival = score(viewer), max(others, key=score)
    ahead = sum(score(other) > mine for other in others)
    who, theirs = safe(shown_name(rival), 12), f"{unit}{score(rival)}"
    other = tr("{who} {score} leads", who=who, score=theirs) if ahead else f"{who} {theirs}"
    you = tr("You {score}", score=unit + str(mine))
    return f"{tr(_PLACES[ahead])} · {you} · {other}"
