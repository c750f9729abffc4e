"""How screens name people, teams, rounds and controls."""

from collections.abc import Iterable

from bot.games.feud.scene import Scene
from bot.games.feud.state import FAST_MONEY_ROUND, SIDES, TIEBREAK_ROUND
from bot.language import mark, tr, trn
from cogs.common.screens.controls import Controls
from cogs.common.screens.screen import Part
from cogs.common.screens.text import safe, shown_name, when
from cogs.feud.team_names import shown_team

MARKS = ("🔴", "🔵")
COLOURS = (0xC4202F, 0x1467D6)
GOLD = 0xFFCB2F
WORTH = {1: mark("single points"), 2: mark("double points"), 3: mark("triple points")}

_TO = Controls("feud")
control, menu = _TO.button, _TO.menu

Prompt = tuple[str, Iterable[Part | None]]  # what to say, and the rows under it


def team_name(side: int, name: str) -> str:
    return f"{MARKS[side]} **{safe(shown_team(side, name))}**"


def team(scene: Scene, side: int) -> str:
    return team_name(side, scene.sides[side].name)


def plain_team(scene: Scene, side: int) -> str:
    return shown_team(side, scene.sides[side].name)


def team_text(scene: Scene, side: int) -> str:
    """Without its mark, for the middle of a sentence."""
    return f"**{safe(plain_team(scene, side))}**"


def name(scene: Scene, person: int) -> str:
    member = scene.member(person)
    return f"{'🤖 ' * member.is_computer}**{safe(shown_name(member))}**"


def mention(scene: Scene, person: int) -> str:
    return name(scene, person) if scene.member(person).is_computer else f"<@{person}>"


def quoted(guess: str, limit: int | None = None) -> str:
    # Translators: a guess, in your language's quotation marks.
    return tr("“{guess}”", guess=safe(guess, limit))


def scores(scene: Scene) -> str:
    return " · ".join(f"{team(scene, side)} {scene.sides[side].score}" for side in SIDES)


def round_title(scene: Scene) -> str:
    if scene.round == TIEBREAK_ROUND:
        return tr("Tiebreak · the higher answer wins the game")
    return f"{round_name(scene.round)} · {tr(WORTH[scene.multiplier])}"


def round_name(number: int) -> str:
    # Translators: Fast Money is the last round, of five quick questions.
    return tr("Fast Money") if number == FAST_MONEY_ROUND else tr("Round {number}", number=number)


def on_the_board(answers: int) -> str:
    return trn("{count} answer on the board", "{count} answers on the board", answers)


def guess_label(number: int) -> str:
    # Translators: labels a form's field.
    return tr("Guess {number}", number=number)


def time_is_up(deadline: float) -> str:
    # Translators: {when} is a countdown, like "in 20 seconds".
    return "-# ⏱️ " + tr("Time is up {when}.", when=when(deadline))
