"""Screens for finding a finished game, and voiding or restoring it."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot import language
from bot.language import tr, trn
from bot.sessions.declaration import Games
from bot.storage.matches import Summary
from cogs.common.screens.controls import Controls
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import (
    GREEN,
    RED,
    Option,
    Screen,
    box,
    button,
    lines,
    member_select,
    option,
    row,
)
from cogs.common.screens.text import listed, safe
from cogs.settings.panel import RECOMPUTING, back

PAGE_SIZE = 25


class Place(NamedTuple):
    """Where in the list of games the admin is."""

    player: int  # whose games; 0 for everyone's
    page: int


def games(
    declared: Games, found: Sequence[Summary], place: Place, time_zone: str, to: Controls
) -> Screen:
    """`found` holds one game more than a page if there are older ones."""
    page = Page(place.page, place.page + (len(found) > PAGE_SIZE), PAGE_SIZE)
    options = [_option(declared, game, time_zone) for game in found[:PAGE_SIZE]]
    span = {"first": page.start + 1, "last": page.start + len(options), "player": place.player}
    if not found and place.player:
        status = tr("There are no finished games with <@{player}>.", player=place.player)
    elif not found:
        status = tr("There are no finished games.")
    elif place.player:
        status = tr("Games {first:,}–{last:,} with <@{player}>, newest first.", **span)
    else:
        status = tr("Games {first:,}–{last:,}, newest first.", **span)
    return Screen(
        box(
            lines(
                "## " + tr("Void a game"),
                tr("A voided game counts for nobody. You can restore it here later."),
            ),
            status,
            to.menu(tr("Pick a game"), options, "game", *place),
            row(member_select(to.id("games_of"), tr("Only games with…"))),
            page.turners(partial(to.id, "games", place.player), tr("Newer"), tr("Older")),
            row(to.button(tr("Everyone's"), "games", 0, 0) if place.player else None, back(to)),
        )
    )


def _option(declared: Games, game: Summary, time_zone: str) -> Option:
    ended = datetime.fromtimestamp(game.ended_at, ZoneInfo(time_zone))
    day = format_datetime(ended, "d MMM y, HH:mm", locale=language.locale(language.current()))
    about, story = f"{tr(declared[game.game].title)} · {day} {ended:%Z}", _story(game, declared)
    return option(tr("Voided: {game}", game=story) if game.voided else story, game.id, about)


def _named(side: list[str | None]) -> list[str]:
    names = [name or tr("a former player") for name in side]
    return names if len(names) <= 10 else [*names[:3], tr("{count:,} others", count=len(names) - 3)]


def _story(game: Summary, declared: Games) -> str:
    winners, others = _named(game.winners), _named(game.others)
    names, count = listed(winners or others), len(game.winners or game.others)
    if winners and others:
        story = trn(
            "{names} beat {others}",
            "{names} beat {others}",
            count,
            names=names,
            others=listed(others),
        )
    elif winners:
        story = trn("{names} won", "{names} won", count, names=names)
    elif declared[game.game].rated:
        story = trn("{names} lost", "{names} lost", count, names=names)
    else:
        story = trn("{names} played", "{names} played", count, names=names)
    return tr("{game} (with computers)", game=story) if game.computers else story


def game(declared: Games, shown: Summary, place: Place, to: Controls, *, changed: bool) -> Screen:
    flip = to.id("void", shown.id, int(not shown.voided), *place)
    state = (
        tr("This game is **void**: it counts for nobody.")
        if shown.voided
        else tr("This game counts.")
    )
    return Screen(
        box(
            lines(
                f"## {tr(declared[shown.game].title)}",
                f"-# <t:{shown.ended_at:.0f}:f>",
                safe(_story(shown, declared)),
            ),
            f"✅ {state} {tr(RECOMPUTING)}" if changed else state,
            row(
                button(tr("Restore"), flip, GREEN)
                if shown.voided
                else button(tr("Void"), flip, RED),
                to.button(tr("Back"), "games", *place),
            ),
        )
    )
