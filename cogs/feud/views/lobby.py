"""The lobby with its two teams, and the private panel that arranges one."""

from bot.games.feud import lineup
from bot.games.feud.lineup import MAX_NAME_LENGTH
from bot.games.feud.state import SIDES, other
from bot.language import tr
from bot.services.feud.declaration import FEUD
from bot.services.feud.driver import FeudRoom
from cogs.common.screens.controls import custom_id
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import BLUE, GREEN, Screen, box, divider, lines, option, row
from cogs.common.screens.text import safe, shown_name
from cogs.common.shell.lobby import lobby_footer, lobby_rows, seat_name
from cogs.feud.team_names import shown_team
from cogs.feud.views import words
from cogs.feud.views.words import control


def lobby_screen(game_id: str, room: FeudRoom) -> Screen:
    lobby, teams = room.lobby, room.options.lineup
    host = teams.host
    invited = host is not None and not teams.accepted
    starter = lobby.find(lobby.starter) or host
    uneven = "⚖️ " + tr("The teams are uneven: someone must **Switch team**.")
    return Screen(
        box(
            lines(_title(), tr("Guess the most popular answers, as a team."), _options(room)),
            *(_team(room, side) for side in SIDES),
            lines(_host(room), "" if lineup.is_even(lobby) else uneven),
            row(
                control(tr("Accept hosting"), "accept", game_id, style=GREEN) if invited else None,
                control(tr("Let the bot host"), "no-host", game_id) if host else None,
            ),
            divider(),
            lobby_footer(lobby, shown_name(starter) if starter else tr("The starter")),
            colour=words.GOLD,
        ),
        *lobby_rows("feud", game_id),
        row(
            control(tr("Switch team"), "switch", game_id),
            control(tr("Edit team"), "team", game_id),
            control(tr("Shuffle"), "shuffle", game_id),
        ),
        ping=[host.id] if host and invited else [],
    )


def lineup_screen(room: FeudRoom) -> Screen:
    """What the lobby leaves behind when the game starts."""
    teams = (_team(room, side) for side in SIDES)
    return Screen(box(lines(_title(), _options(room)), *teams, _host(room), colour=words.GOLD))


def _title() -> str:
    return f"## {FEUD.emoji} {tr(FEUD.title)}"


def _options(room: FeudRoom) -> str:
    options = room.options
    pack = tr("Pack: {pack}", pack=safe(options.pack)) if options.pack else tr("All packs")
    pace = tr("relaxed pace") if options.relaxed else tr("normal pace")
    if options.in_order:
        # Translators: its questions are played in order, not shuffled.
        pack = tr("{pack}, as written", pack=pack)
    return f"-# {pack} · {pace}"


def _team(room: FeudRoom, side: int) -> str:
    captain = lineup.captain(room.lobby, room.options.lineup, side)
    players = [
        f"{place + 1}. "
        + (tr("{who} (Captain)", who=seat_name(seat)) if seat.id == captain else seat_name(seat))
        for place, seat in enumerate(lineup.team(room.lobby, side))
    ]
    name = words.team_name(side, room.options.lineup.names[side])
    return lines(name, *(players or [tr("Nobody yet")]))


def _host(room: FeudRoom) -> str:
    teams = room.options.lineup
    if teams.host is None:
        return ""
    if teams.accepted:
        return "🎤 " + tr("**{who}** is the Host.", who=safe(shown_name(teams.host)))
    host = f"<@{teams.host.id}>"
    return "🎤 " + tr(
        "{who}, will you host? You'll see the answers, so you can't play.",
        who=host,
    )


def team_screen(game_id: str, room: FeudRoom, side: int, viewer: int) -> Screen:
    seats = lineup.team(room.lobby, side)
    people = [seat for seat in seats if not seat.is_computer]
    captains = [option(shown_name(seat), seat.id) for seat in people if len(people) > 1]
    later = [option(shown_name(seat), seat.id) for seat in seats[1:]]
    mine = any(seat.id == viewer for seat in seats)
    return Screen(
        box(
            _team(room, side),
            "-# "
            + tr(
                "Players come up in this order. The Captain answers a steal and picks who plays"
                " Fast Money."
            ),
            words.menu(tr("Choose the Captain"), captains, "captain", game_id, side),
            words.menu(tr("Move to the front"), later, "first", game_id, side),
            row(
                control(tr("Name team"), "name", game_id, side, style=BLUE),
                control(tr("Other team"), "team", game_id, other(side))
                if viewer == room.lobby.starter or not mine
                else None,
            ),
            colour=words.COLOURS[side],
        )
    )


def name_form(game_id: str, side: int, name: str) -> Form:
    field = text_field(
        "name",
        tr("Team name"),
        value=shown_team(side, name)[:MAX_NAME_LENGTH],
        longest=MAX_NAME_LENGTH,
    )
    return form(custom_id("feud:named", game_id, side), tr("Name your team"), field)
