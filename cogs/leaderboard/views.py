"""A page of a leaderboard, and a server's records.

People appear under the name that they last played by: a mention of someone who has left the
server shows as a bare number.
"""

from collections.abc import Mapping

from bot import language
from bot.language import mark, tr
from bot.services.extras import Extras
from bot.services.standings.leaderboard import PAGE_SIZE, Page, Query, Row
from bot.services.standings.periods import Period
from bot.services.standings.time_zones import time_zone_label
from bot.sessions.declaration import Declaration, Games
from bot.storage.leaderboards import Held
from cogs.common.screens import pages
from cogs.common.screens.controls import custom_id
from cogs.common.screens.counts import in_players, in_wins
from cogs.common.screens.screen import (
    Part,
    Screen,
    box,
    button,
    divider,
    lines,
    option,
    row,
    select,
)
from cogs.common.screens.text import safe

GOLD = 0xF1C40F
PERIODS = {
    Period.WEEK: mark("This week"),
    Period.MONTH: mark("This month"),
    Period.SEASON: mark("This season"),
    Period.ALL: mark("All time"),
}
_SEASONS_LISTED = 20


def read_query(game: str, by: str, span: str, page: str) -> Query:
    """From a control's arguments. `span` is a period, or a season's number."""
    period, season = (Period.SEASON, int(span)) if span.isdigit() else (Period(span), None)
    return Query(game, period, "rating" if by == "rating" else "wins", int(page), season)


def _address(query: Query, viewer: int, route: str = "leaderboard:page") -> str:
    span = query.season or query.period.value
    return custom_id(route, viewer, query.game, query.by, span, query.page)


def boards(games: Games, extras: Extras) -> dict[str, str]:
    """Every board's title, by name, with the rated games first."""
    recorded = sorted(games.recorded, key=lambda game: not game.rated)
    return {game.name: game.title for game in recorded} | {x.name: x.title for x in extras.boards}


def extra_board(games: Games, extras: Extras, query: Query, listed: str, viewer: int) -> Screen:
    return Screen(
        box(f"## 🏆 {tr(extras[query.game].title)}", listed, colour=GOLD),
        _board_menu(games, extras, query, viewer),
    )


def board(games: Games, extras: Extras, page: Page, viewer: int, name: str) -> Screen:
    query, game = page.query, games[page.query.game]
    turn = pages.Page.of(query.page, page.players, PAGE_SIZE)
    buttons = [*_switches(game, query, viewer), *_other_games(games, query, viewer)]
    listed = [_line(player, game, query, viewer) for player in page.rows]
    own = None if page.own in page.rows or not page.rows else _own(page, game, viewer, name)
    return Screen(
        box(
            lines(
                "## 🏆 " + tr("{game} leaderboard", game=tr(game.title)),
                f"{_span(page)} · " + (tr("by wins") if query.by == "wins" else tr("by rating")),
            ),
            lines(*listed) or _nobody(page, game),
            divider() if own else None,
            own,
            _small_print(page, game),
            colour=GOLD,
        ),
        row(_period_menu(page, viewer)),
        turn.turners(lambda to: _address(query._replace(page=to), viewer)),
        *(row(*buttons[at : at + 5]) for at in range(0, len(buttons), 5)),
        _board_menu(games, extras, query, viewer),
    )


def _line(player: Row, game: Declaration, query: Query, viewer: int) -> str:
    wins = in_wins(player.wins)
    name, rank = safe(player.name) or tr("Player"), language.number(player.rank, ",")
    by_rating = game.rated and query.by == "rating"
    shown = wins if by_rating else f"**{wins}**"
    # Translators: "3 wins in 5", that is, in 5 games.
    figures = tr("{wins} in {games:,}", wins=shown, games=player.games)
    if game.rated:
        figures = (
            f"**{player.rating}** · {figures}" if by_rating else f"{figures} · {player.rating}"
        )
    if player.user_id == viewer:
        return f"**{rank}.** **{name}** · {figures} 👈"
    return f"**{rank}.** {name} · {figures}"


def _own(page: Page, game: Declaration, viewer: int, name: str) -> str:
    if page.own:
        return _line(page.own, game, page.query, viewer)
    if page.excluded:
        why = tr("excluded from rankings by an admin")
    else:
        why = tr("no ranked nights here") if game.unit == "night" else tr("no ranked games here")
    return f"**{safe(name)}** · {why} 👈"


def _span(page: Page) -> str:
    query = page.query
    if query.period is Period.SEASON:
        return _season(query.season or page.latest_season, page)
    if query.period is Period.ALL or page.latest_season == 1:
        return tr(PERIODS[query.period])
    return tr(
        "{period}, season {number}", period=tr(PERIODS[query.period]), number=page.latest_season
    )


def _season(number: int, page: Page) -> str:
    if number < page.latest_season:
        return tr("Season {number} (ended)", number=number)
    return tr("Season {number}", number=number)


def _nobody(page: Page, game: Declaration) -> str:
    if page.query.season not in (None, page.latest_season):
        return tr("No ranked games were played.")
    if not game.rated:
        return tr(
            "Nobody yet. Start with `/{command}`: it takes two people for a win to count.",
            command=game.command,
        )
    return tr(
        "No ranked games yet. Get a friend to join `/{command}`: games with computer "
        "players count only in `/stats`.",
        command=game.command,
    )


def _small_print(page: Page, game: Declaration) -> str:
    zone = time_zone_label(page.time_zone)
    columns = (
        tr("Wins in games · rating") if page.query.by == "wins" else tr("Rating · wins in games")
    )
    if not game.rated:
        columns = tr("Wins in nights") if game.unit == "night" else tr("Wins in games")
    notes = [
        page.rows and f"{columns} · " + in_players(page.players),
        page.pages > 1
        and tr("Page {page:,} of {pages:,}", page=page.query.page + 1, pages=page.pages),
        page.query.period is Period.WEEK and tr("Weeks start on Monday ({zone})", zone=zone),
        page.query.period is Period.MONTH and tr("Months start on the 1st ({zone})", zone=zone),
        page.recounting and "⏳ " + tr("Being recomputed: look again in a minute"),
    ]
    return lines(*(f"-# {note}" for note in notes if note))


def _period_menu(page: Page, viewer: int) -> Part:
    query, latest = page.query, page.latest_season
    shown = (query.season or latest) if query.period is Period.SEASON else None
    seasons = {*range(latest, 0, -1)[:_SEASONS_LISTED]} if latest > 1 else set()
    options = [
        option(tr(label), period.value, chosen=period is query.period)
        for period, label in PERIODS.items()
        if period is not Period.SEASON
    ] + [
        option(_season(number, page), number, chosen=number == shown)
        for number in sorted(seasons | ({shown} if shown else set()), reverse=True)
    ]
    return select(
        custom_id("leaderboard:period", viewer, query.game, query.by), tr("Period"), options
    )


def _switches(game: Declaration, query: Query, viewer: int) -> list[Part]:
    other = query._replace(page=0, by="rating" if query.by == "wins" else "wins")
    held = button(tr("Records"), _address(query, viewer, "leaderboard:records"))
    if game.rated:
        label = tr("By wins") if other.by == "wins" else tr("By rating")
        return [button(label, _address(other, viewer)), held]
    return [held] if any(feat.record for feat in game.feats.values()) else []


def _board_menu(games: Games, extras: Extras, query: Query, viewer: int) -> Part | None:
    address = custom_id("leaderboard:board", viewer, query.by, query.season or query.period.value)
    options = [option(tr(title), name) for name, title in boards(games, extras).items()]
    return row(select(address, tr("Another board…"), options))


def _other_games(games: Games, query: Query, viewer: int) -> list[Part]:
    return [
        button(tr(game.title), _address(query._replace(page=0, game=game.name), viewer))
        for game in games.recorded
        if game.rated and games[query.game].rated and game.name != query.game
    ]


def records(game: Declaration, query: Query, held: Mapping[str, Held], viewer: int) -> Screen:
    entries = [
        f"**{tr(feat.record)}**\n"
        + (
            f"{feat.show(it.value)} · " + (safe(it.name) or tr("Player"))
            if (it := held.get(name))
            else tr("Up for grabs")
        )
        for name, feat in game.feats.items()
        if feat.record
    ] or [tr("This game keeps no records.")]
    small_print = lines(
        "-# " + tr("All time, in games without computer players."),
        game.records_note and f"-# {tr(game.records_note)}",
    )
    return Screen(
        box(
            "## 🏅 " + tr("{game} records", game=tr(game.title)), *entries, small_print, colour=GOLD
        ),
        row(button(tr("Back"), _address(query, viewer))),
    )
