"""The lobby's screens and buttons, and those for leaving and for a rematch."""

from bot.games.lobby import IDLE_SECONDS, Lobby
from bot.games.play import Level, Seat
from bot.language import mark, tr
from cogs.common.screens.controls import Controls, custom_id
from cogs.common.screens.screen import BLUE, GREEN, Option, Part, Screen, button, lines, option, row
from cogs.common.screens.text import Named, safe, shown_name

LEVELS = {
    Level.ROOKIE: mark("easy"),
    Level.PRO: mark("a fair match"),
    Level.LEGEND: mark("hard to beat"),
}
_LEVEL_NAMES = {Level.ROOKIE: mark("Rookie"), Level.PRO: mark("Pro"), Level.LEGEND: mark("Legend")}


def seat_name(seat: Seat) -> str:
    return f"🤖 {shown_name(seat)}" if seat.is_computer else safe(shown_name(seat))


def lobby_footer(lobby: Lobby, starter: str) -> str:
    """The notes, who is to press Start, and how long they have."""
    computers = len(lobby.people) < len(lobby.seats)
    advice = tr(
        "Press **Join** to play. **{who}** presses **Start** when all are in.", who=safe(starter)
    )
    if len(lobby.seats) < 2:
        advice = tr(
            "Friends press **Join**, or **{who}** can **Add computer**. Then **Start**.",
            who=safe(starter),
        )
    return lines(
        *(f"ℹ️ {safe(note)}" for note in lobby.notes),
        advice,
        tr("-# Games with computers count in stats, not rankings.") * computers,
        "-# " + tr("Closes if idle for {minutes} minutes.", minutes=IDLE_SECONDS // 60),
    )


def lobby_rows(game: str, game_id: str) -> list[Part | None]:
    control = Controls(game, (game_id,)).button
    join, start = (
        control(tr("Join"), "join", style=BLUE),
        control(tr("Start"), "start", style=GREEN),
    )
    return [
        row(join, control(tr("Leave"), "leave"), start),
        row(control(tr("Add computer"), "computers"), control(tr("Remove"), "seats")),
        row(control(tr("How to play"), "how"), control(tr("Rules"), "rules")),
    ]


def leave_button(game: str, game_id: str) -> Part:
    """It warns first if leaving costs a loss."""
    return button(tr("Leave"), custom_id(f"{game}:leave", game_id))


def rematch_button(game: str, game_id: str) -> Part:
    return button(tr("Rematch"), custom_id(f"{game}:rematch", game_id), GREEN, emoji="🔁")


def level_picker(game: str, game_id: str) -> Screen:
    about = " · ".join(
        f"**{tr(_LEVEL_NAMES[level])}**: {tr(what)}" for level, what in LEVELS.items()
    )
    levels = (
        button(tr(_LEVEL_NAMES[v]), custom_id(f"{game}:computer", game_id, v), BLUE) for v in LEVELS
    )
    return Screen(tr("Which computer player?") + f"\n-# {about}", row(*levels))


def seat_option(seat: Named) -> Option:
    return option(shown_name(seat), seat.id, emoji="🤖" * (seat.id < 0))


def seat_picker(game: str, game_id: str, seats: list[Seat]) -> Screen:
    menu = Controls(game).menu(tr("Pick a player"), map(seat_option, seats), "remove", game_id)
    return Screen(tr("Who should lose their seat?"), menu)
