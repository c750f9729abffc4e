"""All that is private in a Feud party: the forms, and a guest's own guesses and score."""

from bot.games.feud.actions import MAX_GUESS_LENGTH
from bot.games.feud.survey import Question
from bot.games.party import feud as rules
from bot.games.party.feud import FeudParty
from bot.games.party.sheets import GUESSES, Sheet
from bot.games.party.state import Phase
from bot.language import tr, trn
from bot.services.party.feud import FEUD_PARTY
from cogs.common.screens.controls import Controls
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import BLUE, Screen, box, lines, row
from cogs.common.screens.text import safe
from cogs.feud.views.words import guess_label, quoted, time_is_up
from cogs.party.standings import own_place

_TO = Controls(FEUD_PARTY.name)


def _reminder(party: FeudParty) -> str:
    """A form covers the question."""
    return f"**{safe(party.question.text)}**\n{time_is_up(party.deadline)}"


def answer_form(game_id: str, party: FeudParty) -> Form:
    fields = (
        text_field(f"guess{n}", guess_label(n), longest=MAX_GUESS_LENGTH, required=n == 1)
        for n in range(1, GUESSES + 1)
    )
    title = tr("Question {number} of {total}", number=party.round, total=party.rounds)
    return form(_TO.id("answered", game_id, party.round), title, _reminder(party), *fields)


def rewording_form(game_id: str, party: FeudParty, sheet: Sheet) -> Form:
    fields = (
        text_field(
            f"guess{n}",
            tr("Say it another way"),
            about=guess.text,
            longest=MAX_GUESS_LENGTH,
            required=len(sheet.to_reword) == 1,
        )
        for n, guess in enumerate(sheet.to_reword, 1)
    )
    address = _TO.id("answered", game_id, party.round, "again")
    return form(address, tr("Reword a close guess"), _reminder(party), *fields)


def sheet_screen(game_id: str, party: FeudParty, sheet: Sheet) -> Screen:
    """It stays as it is from one board's turn to the next, unless they answer."""
    if sheet.played and party.is_in_round(sheet.played):
        return _handed_in(game_id, party, sheet)
    turned = party.round - (party.phase is Phase.ROUND)
    if not sheet.played:
        news = tr("Press **Answer** on a question to play. Each board is a fresh chance.")
    elif sheet.played < turned:
        news = tr("You sat out the last question.")
    else:
        news = lines(
            "-# "
            + trn(
                "Question {number} · you scored {count:,} point",
                "Question {number} · you scored {count:,} points",
                sheet.gained,
                number=turned,
            ),
            *_marks(party.questions[turned - 1], sheet, party.multiplier(turned)),
        )
    return Screen(box(lines(news, own_place(party, sheet))))


def _handed_in(game_id: str, party: FeudParty, sheet: Sheet) -> Screen:
    guesses = ", ".join(quoted(guess.text) for guess in sheet.guesses)
    handed_in = lines(
        "-# " + tr("Question {number}", number=party.round),
        "📝 " + tr("Your answers are in: {guesses}", guesses=guesses),
    )
    if not rules.may_write(party, sheet):
        return Screen(
            box(lines(handed_in, "-# " + tr("You'll see how they did when the board turns.")))
        )
    close = (
        "🤏 " + tr("{guess} is close, but doesn't count.", guess=quoted(guess.text))
        for guess in sheet.to_reword
    )
    reword = _TO.button(tr("Reword"), "answer", game_id, style=BLUE)
    return Screen(box(lines(handed_in, *close, tr("You can reword once.")), row(reword)))


def _marks(question: Question, sheet: Sheet, multiplier: int) -> list[str]:
    marks, counted = [], set()
    for guess in sheet.guesses:
        if guess.verdict == "close":
            marks.append(f"🤏 {quoted(guess.text)} · " + tr("close, but no points"))
            continue
        if guess.answer is None:
            marks.append(f"❌ {quoted(guess.text)} · " + tr("not on the board"))
            continue
        answer = question.answers[guess.answer]
        if guess.answer in counted:
            marks.append(
                f"🔁 {quoted(guess.text)} · " + tr("{answer} again", answer=safe(answer.text))
            )
        else:
            points = answer.points * multiplier
            marks.append(f"✅ {quoted(guess.text)} · {safe(answer.text)} **+{points}**")
        counted.add(guess.answer)
    return marks
