"""The Answer form, and the stealing team's private huddle (S10)."""

from bot.games.feud.actions import MAX_GUESS_LENGTH
from bot.games.feud.scene import Scene
from bot.games.feud.state import Phase
from bot.language import mark, tr, trc
from cogs.common.screens.controls import custom_id
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import BLUE, Screen, box, divider, lines, option, row
from cogs.common.screens.text import safe
from cogs.feud.views import words
from cogs.feud.views.board import wrong_guesses

Suggestions = list[tuple[int, str]]


def answer_form(game_id: str, scene: Scene, huddle: Suggestions, *, suggestion: bool) -> Form:
    """A form covers the board, so it repeats what the player needs from it."""
    found = ", ".join(safe(answer, 40) for answer in scene.taken)
    wrong = wrong_guesses(scene.board) if scene.board else ""
    ideas = ", ".join(words.quoted(text, 40) for _, text in huddle)
    note = lines(
        f"**{safe(scene.question or '')}**",
        found
        and "✅ "
        + tr(mark("Taken: {answers}") if scene.sheet else mark("Found: {answers}"), answers=found),
        wrong and "❌ " + tr("Missed: {guesses}", guesses=wrong),
        ideas and "💬 " + tr("Your team suggests: {guesses}", guesses=ideas),
        _time(scene),
    )
    label = tr("Your team's answer") if scene.phase is Phase.STEAL else tr("Your answer")
    return form(
        custom_id(f"feud:{'suggested' if suggestion else 'answered'}", game_id, scene.turn),
        tr("Suggest an answer") if suggestion else trc("button", "Answer"),
        note,
        text_field(
            "guess", tr("Your suggestion") if suggestion else label, longest=MAX_GUESS_LENGTH
        ),
    )


def _time(scene: Scene) -> str:
    return "" if scene.seconds is None else words.time_is_up(scene.deadline)


def huddle_screen(game_id: str, scene: Scene, huddle: Suggestions, viewer: int) -> Screen:
    captain = scene.up[0]
    ideas = [f"{words.name(scene, who)}: {words.quoted(text)}" for who, text in huddle]
    if viewer == captain:
        choices = [option(text, text) for text in dict.fromkeys(text for _, text in huddle)]
        advice = tr("Play a suggestion, or give an **Answer** of your own.")
        rows = [
            words.menu(tr("Play a suggestion"), choices, "adopt", game_id, scene.turn),
            row(words.control(trc("button", "Answer"), "answer", game_id, scene.turn, style=BLUE)),
        ]
    else:
        advice = tr("{who} gives the team's answer.", who=words.name(scene, captain))
        rows = [row(words.control(tr("Suggest"), "suggest", game_id, scene.turn, style=BLUE))]
    if scene.seconds is not None:
        advice += " " + tr("If time runs out, the most suggested is played.")
    return Screen(
        box(
            "-# " + tr("Huddle · only your team sees this") + f"\n**{safe(scene.question or '')}**",
            lines(*(f"💬 {idea}" for idea in ideas)) or tr("No suggestions yet."),
            divider(),
            lines(advice, _time(scene)),
            *rows,
            colour=words.COLOURS[scene.side],
        )
    )
