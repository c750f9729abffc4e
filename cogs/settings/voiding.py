"""Screens for finding a finished game, and voiding or restoring it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.services.standings.feats import GAMES
from bot.storage.matches import Summary
from cogs.common.router import custom_id
from cogs.common.screen import (
    GREEN,
    RED,
    Part,
    Screen,
    box,
    button,
    lines,
    member_select,
    option,
    row,
    select,
)
from cogs.common.text import listed, safe
from cogs.settings.panel import RECOMPUTING, back

PAGE_SIZE = 25


class Place(NamedTuple):
    """Where in the list of games the admin is."""

    player: int  # whose games; 0 for everyone's
    page: int


def games(found: Sequence[Summary], place: Place, time_zone: str, owner: str) -> Screen:
    """`found` holds one game more than a page if there are older ones."""

    def turn(label: str, player: int, page: int) -> Part:
        return button(label, custom_id("settings:games", player, page, owner=owner))

    options = [_option(game, time_zone) for game in found[:PAGE_SIZE]]
    menu = select(custom_id("settings:game", *place, owner=owner), "Pick a game", options)
    whose = f" with <@{place.player}>" if place.player else ""
    first = place.page * PAGE_SIZE + 1
    return Screen(
        box(
            "## Void a game\nA voided game counts for nobody. You can restore it here later.",
            f"Games {first:,}–{first + len(options) - 1:,}{whose}, newest first."
            if found
            else f"There are no finished games{whose}.",
            row(menu) if found else None,
            row(member_select(custom_id("settings:games_of", owner=owner), "Only games with…")),
            row(
                turn("Newer", place.player, place.page - 1) if place.page else None,
                turn("Older", place.player, place.page + 1) if len(found) > PAGE_SIZE else None,
                turn("Everyone's", 0, 0) if place.player else None,
                back(owner),
            ),
        )
    )


def _option(game: Summary, time_zone: str) -> Part:
    ended = datetime.fromtimestamp(game.ended_at, ZoneInfo(time_zone))
    about = f"{GAMES[game.game].title} · {ended.day} {ended:%b %Y, %H:%M %Z}"
    return option(f"{'Voided: ' if game.voided else ''}{_story(game)}", game.id, about)


def _story(game: Summary) -> str:
    winners, others = (
        [name or "a former player" for name in side] for side in (game.winners, game.others)
    )
    computers = " (with computers)" if game.computers else ""
    if winners and others:
        return f"{listed(winners)} beat {listed(others)}{computers}"
    return f"{listed(winners or others)} {'won' if winners else 'lost'}{computers}"


def game(shown: Summary, place: Place, owner: str, *, changed: bool) -> Screen:
    flip = custom_id("settings:void", shown.id, int(not shown.voided), *place, owner=owner)
    state = "This game is **void**: it counts for nobody." if shown.voided else "This game counts."
    return Screen(
        box(
            lines(
                f"## A game of {GAMES[shown.game].title}",
                f"-# <t:{shown.ended_at:.0f}:f>",
                safe(_story(shown)),
            ),
            f"✅ {state} {RECOMPUTING}" if changed else state,
            row(
                button("Restore", flip, GREEN) if shown.voided else button("Void", flip, RED),
                button("Back", custom_id("settings:games", *place, owner=owner)),
            ),
        )
    )
