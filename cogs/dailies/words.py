"""How the dailies' screens put days, scores, places and the board."""

from collections.abc import Sequence
from datetime import datetime

from babel.dates import format_skeleton

from bot import language
from bot.games.daily.fanzy import TICKS
from bot.games.feud.survey import Question
from bot.language import tr, trn
from bot.services.dailies.standings import Standing
from bot.sessions.declaration import Declaration
from bot.storage.daily_tries import Placed
from cogs.common.screens.controls import custom_id
from cogs.common.screens.counts import in_points
from cogs.common.screens.screen import BLUE, GREY, Part, button, lines
from cogs.common.screens.sources import shown_source
from cogs.common.screens.text import safe

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def day_name(day: int) -> str:
    return format_skeleton(
        "MMMd", datetime.fromordinal(day), locale=language.locale(language.current())
    )


def heading(game: Declaration, day: int) -> str:
    return f"{game.emoji} {tr(game.title)} · {day_name(day)}"


def score(value: int, *, timed: bool) -> str:
    if timed:
        return tr("{seconds:.2f} s", seconds=value / TICKS)
    return in_points(value)


def streak(days: int) -> str:
    return "🔥 " + trn("{count:,}-day streak", "{count:,}-day streak", days)


def place(standing: Standing) -> str:
    if standing.place is None:
        return tr("not ranked")
    return tr("#{place:,} of {players:,}", place=standing.place, players=standing.players)


def leader(placed: Placed, *, timed: bool) -> str:
    rank = _MEDALS.get(placed.place, f"`{placed.place}`")
    return f"{rank} {safe(placed.name)} · **{score(placed.score, timed=timed)}**"


def whole_board(
    question: Question, finders: Sequence[int], players: int, marks: Sequence[int] = ()
) -> str:
    """With `marks`, each answer also says whether the viewer found it."""
    ticks = ["✅" if mark else "➖" for mark in marks]
    rows = (
        f"{ticks[n] if ticks else f'`{n + 1}`'} **{safe(answer.text)}** · {answer.points}"
        + (f" · 👥\u00a0{language.number(finders[n], ',')}" if players else "")
        for n, answer in enumerate(question.answers)
    )
    legend = trn(
        "How many found it, of {count:,} player", "How many found it, of {count:,} players", players
    )
    return lines(*rows, f"-# 👥 {legend}" if players else None, source(question))


def source(question: Question) -> str:
    return question.source and f"-# {safe(shown_source(question.source), 100)}"


def play_button(game: Declaration, *, main: bool = False) -> Part:
    """Opens today's, whatever the day of the message that it is on."""
    style = BLUE if main else GREY
    return button(tr(game.title), custom_id(f"{game.name}:play"), style, emoji=game.emoji)


def share_button(game: Declaration, day: int) -> Part:
    return button(tr("Share"), custom_id(f"{game.name}:share", day), BLUE)


def verdict(standing: Standing, *, timed: bool) -> str:
    """The end of a player's own result."""
    rank = place(standing)
    if standing.place:
        # Translators: {place} is like "#2 of 9".
        rank = tr("{place} so far", place=rank)
    total = score(standing.score, timed=timed)
    return lines(f"### {total} · {rank}", streak(standing.streak))
