"""The screens that every game shares: its lobby's controls, and how it closed."""

from bot.games.lobby import IDLE_SECONDS, Lobby
from bot.games.play import Level, Seat
from bot.services.room import Closed
from cogs.common.router import custom_id
from cogs.common.screen import BLUE, GREEN, Part, Screen, box, button, lines, option, row, select
from cogs.common.text import safe

LEVELS = {Level.ROOKIE: "easy", Level.PRO: "a fair match", Level.LEGEND: "hard to beat"}

_WHY = {
    Closed.IDLE: f"The lobby closed after {IDLE_SECONDS // 60} idle minutes.",
    Closed.EMPTY: "Everybody left, so the lobby closed.",
    Closed.STOPPED: "The lobby was stopped.",
    Closed.FAULT: "Sorry, something went wrong on my side, and the game had to end unrecorded.",
    Closed.UNREADABLE: "Sorry, I couldn't read this game's save, so it has ended unrecorded.",
    Closed.NO_ACCESS: (
        "I'm no longer allowed to post here, so the game has ended unrecorded. "
        "An admin can give me View Channel and Send Messages."
    ),
    Closed.CHANNEL_GONE: "The game's channel is gone, so it has ended unrecorded.",
    Closed.REJECTED: "Discord wouldn't show this game's messages, so it has ended unrecorded.",
}


def why_closed(game: str, why: Closed) -> str:
    return f"{_WHY[why]}\nStart a new game with `/{game} start`."


def closed_screen(game: str, why: Closed) -> Screen:
    return Screen(box(why_closed(game, why)))


def seat_name(seat: Seat) -> str:
    return f"🤖 {seat.name}" if seat.is_computer else safe(seat.name)


def lobby_footer(lobby: Lobby, starter: str) -> str:
    """The notes, who is to press Start, and how long they have."""
    computers = len(lobby.people) < len(lobby.seats)
    advice = f"Press **Join** to play. **{safe(starter)}** presses **Start** when all are in."
    if len(lobby.seats) < 2:
        advice = (
            f"Friends press **Join**, or **{safe(starter)}** can **Add computer**. Then **Start**."
        )
    return lines(
        *(f"ℹ️ {safe(note)}" for note in lobby.notes),
        advice,
        "-# Games with computers count in stats, not rankings." * computers,
        f"-# Closes if idle for {IDLE_SECONDS // 60} minutes.",
    )


def lobby_rows(game: str, game_id: str) -> list[Part | None]:
    def control(label: str, verb: str, *style: int) -> Part:
        return button(label, custom_id(f"{game}:{verb}", game_id), *style)

    join, start = control("Join", "join", BLUE), control("Start", "start", GREEN)
    return [
        row(join, control("Leave", "leave"), start),
        row(
            control("Add computer", "computers"),
            control("Remove", "seats"),
            control("Rules", "rules"),
        ),
    ]


def rematch_button(game: str, game_id: str) -> Part:
    return button("Rematch", custom_id(f"{game}:rematch", game_id), GREEN, emoji="🔁")


def level_picker(game: str, game_id: str) -> Screen:
    about = " · ".join(f"**{level.title()}**: {what}" for level, what in LEVELS.items())
    levels = (button(v.title(), custom_id(f"{game}:computer", game_id, v), BLUE) for v in LEVELS)
    return Screen(f"Which computer player?\n-# {about}", row(*levels))


def seat_picker(game: str, game_id: str, seats: list[Seat]) -> Screen:
    options = (option(seat.name, seat.id, emoji="🤖" * seat.is_computer) for seat in seats)
    menu = select(custom_id(f"{game}:remove", game_id), "Pick a player", options)
    return Screen("Who should lose their seat?", row(menu))
