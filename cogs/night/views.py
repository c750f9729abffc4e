"""A game night's messages: its opening, its table and its champion."""

from collections.abc import Sequence

from bot import language
from bot.games.night import HOURS, Standing
from bot.language import tr, trn
from bot.services.standings.nights import NIGHT, Table
from bot.sessions.declaration import Games, Seating
from bot.storage.nights import Night
from cogs.common.screens.controls import custom_id
from cogs.common.screens.counts import in_players, in_points, in_wins
from cogs.common.screens.pages import Page
from cogs.common.screens.screen import Part, Screen, box, button, lines, picture, row
from cogs.common.screens.text import listed, safe
from cogs.pictures.podium import Finisher, podium

DUSK, GOLD = 0x5B4FCF, 0xF1C40F
IN_PUBLIC, ON_A_PAGE = 10, 15


def _title(night: Night) -> str:
    return safe(night.name) or tr("Game night")


def _table_button(night: Night, label: str) -> Part | None:
    return row(button(label, custom_id("night:table", night.id)))


def opened(night: Night, games: Games) -> Screen:
    ways = [it for it in games.recorded if it is not NIGHT and it.seating is not Seating.ALONE]
    return Screen(
        box(
            lines(
                "## 🌙 " + tr("{night} is on!", night=_title(night)),
                tr(
                    "Every game and party in <#{channel}> and its threads now adds to one table: "
                    "**2 points** for playing, and **up to 8** more for doing well.",
                    channel=night.channel_id,
                ),
            ),
            tr(
                "Start with {commands}.",
                commands=listed((f"`/{game.command}`" for game in ways), "or"),
            ),
            "-# "
            + tr(
                "<@{opener}> or a moderator names the champion with `/night end`. It ends by "
                "itself in {hours} hours.",
                opener=night.opener,
                hours=HOURS,
            ),
            _table_button(night, tr("Standings")),
            colour=DUSK,
        )
    )


def standings(table: Table, viewer: int) -> Screen:
    """The top of the table, and the viewer's row."""
    shown = [it for at, it in enumerate(table.rows) if at < IN_PUBLIC or it.player == viewer]
    return Screen(_table(table, shown, viewer), _table_button(table.night, tr("My place")))


def whole_table(table: Table, viewer: int, number: int | None) -> Screen:
    own = next((at for at, it in enumerate(table.rows) if it.player == viewer), None)
    page = Page.of(
        (own or 0) // ON_A_PAGE if number is None else number, len(table.rows), ON_A_PAGE
    )
    absent = tr("You have no points in it.") if own is None and table.rows else None
    return Screen(
        _table(table, page.cut(table.rows), viewer, absent, page.caption),
        page.turners(lambda to: custom_id("night:table", table.night.id, to)),
    )


def _table(table: Table, shown: Sequence[Standing], viewer: int, *notes: str | None) -> Part:
    night = table.night
    at = f"<t:{night.ends_at:.0f}:f>"
    ending = tr("Ended {when}", when=at) if night.ended else tr("Ends by {when}", when=at)
    title = tr("{night}: final table", night=_title(night)) if night.ended else _title(night)
    nobody = (
        tr("No game counted.")
        if night.ended
        else tr("No points yet. Any game of two or more counts.")
    )
    return box(
        f"## 🌙 {title}",
        lines(*(_line(it, viewer) for it in shown)) or nobody,
        lines(*notes, _turnout(table) if table.rows else None, f"-# {ending}"),
        colour=DUSK,
    )


def _name(standing: Standing) -> str:
    return safe(standing.name) or tr("Player")


def _line(standing: Standing, viewer: int = 0) -> str:
    firsts = in_wins(standing.firsts)
    wins, points = f" · {firsts}" if standing.firsts else "", language.number(standing.points, ",")
    own = " 👈" if standing.player == viewer else ""
    return f"**{standing.place}.** {_name(standing)} · **{points}**{wins}{own}"


def _turnout(table: Table) -> str:
    games = trn("Points after {count:,} game", "Points after {count:,} games", table.games)
    return f"-# {games} · {in_players(len(table.rows))}"


def ended(table: Table, *, pictures: bool) -> Screen:
    night, rows = table.night, table.rows
    if not rows:
        return Screen(
            box(
                "## 🌙 "
                + tr(
                    "{night} is over\nNo game counted, so there's no champion.", night=_title(night)
                )
            )
        )
    top = (Finisher(it.place, it.name, in_points(it.points)) for it in rows)
    shown = podium(top) if pictures else None
    return Screen(
        box(
            lines(
                f"## 🏆 {_champions(rows)}",
                tr("**{night}** is over.", night=_title(night)) + f" {_tie_break(rows)}",
            ),
            picture(shown.upload, shown.alt) if shown else None,
            lines(*map(_line, rows[:IN_PUBLIC]), _turnout(table)),
            _table_button(night, tr("My place")),
            colour=GOLD,
        ),
    )


def _champions(rows: Sequence[Standing]) -> str:
    names = [_name(it) for it in rows if it.place == 1]
    if len(names) == 1:
        return tr("{name} is the champion!", name=names[0])
    return tr(
        "{names} share the title!",
        names=listed(names) if len(names) <= 3 else in_players(len(names)),
    )


def _tie_break(rows: Sequence[Standing]) -> str:
    best, behind = rows[0], next((it for it in rows if it.place > 1), None)
    if behind is None or behind.points < best.points:
        return ""
    if best.firsts > behind.firsts:
        return tr("The top was level on points, so more wins decided it.")
    return tr("The top was level on points, so the better latest game decided it.")
