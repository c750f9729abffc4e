"""Taking a survey: private forms of five questions, and a private copy of one's answers."""

from bot.games.feud.survey import MAX_ANSWER_LENGTH
from bot.games.play import Refusal
from bot.language import tr
from bot.services.surveys import asking, responses
from bot.services.surveys.responses import Sheet
from bot.storage.surveys import Survey
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.controls import custom_id
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import BLUE, GREY, Part, Screen, button, lines, row
from cogs.common.screens.text import plain, safe
from cogs.common.shell.panel import Panel
from cogs.surveys.notice import closing_time, title
from cogs.surveys.redrawing import Notices

PER_FORM = 5
LABEL, DESCRIPTION = 45, 100  # what Discord shows above a field


def answer_field(place: int, question: str, answer: str) -> Part:
    label, about = question, ""
    if len(question) > DESCRIPTION:
        space = question.rfind(" ", len(question) - DESCRIPTION - 1, LABEL + 1)
        cut = space if space > 0 else LABEL
        label, about = question[:cut], question[cut:]
    elif len(question) > LABEL:
        label, about = tr("Question {number}", number=place + 1), question
    return text_field(
        str(place),
        label,
        about=about,
        value=answer,
        placeholder=tr("A word or two, or leave it blank"),
        longest=MAX_ANSWER_LENGTH,
        required=False,
    )


def _span(first: int, total: int) -> str:
    last = min(first + PER_FORM, total)
    return f"{first + 1}–{last}" if last > first + 1 else str(last)


def _form(survey: Survey, sheet: Sheet, first: int) -> Form:
    fields = [answer_field(place, *line) for place, line in enumerate(sheet.items())]
    span = tr("{numbers} of {total}", numbers=_span(first, len(sheet)), total=len(sheet))
    part = f" ({span})" if len(sheet) > PER_FORM else ""
    return form(
        custom_id("survey:answer", survey.id, first),
        plain(survey.name, LABEL - len(part)) + part,
        *fields[first : first + PER_FORM],
    )


def _receipt(survey: Survey, sheet: Sheet, just_done: int) -> Screen:
    answers = list(sheet.values())
    more = just_done == 0 and len(sheet) > PER_FORM and not any(answers[PER_FORM:])
    buttons = []
    for first in range(0, len(sheet), PER_FORM):
        begun, span = any(answers[first : first + PER_FORM]), _span(first, len(sheet))
        if len(sheet) > PER_FORM:
            # Translators: a button. {numbers} are those of questions, like "6–10".
            label = (
                tr("Change {numbers}", numbers=span)
                if begun
                else tr("Answer {numbers}", numbers=span)
            )
        else:
            label = tr("Change them") if begun else tr("Answer them")
        style = BLUE if more and first else GREY
        buttons.append(button(label, custom_id("survey:take", survey.id, first), style))
    if not any(answers):
        return Screen(
            lines(title(survey), tr("You have no answers in this survey.")), row(*buttons)
        )
    buttons.append(button(tr("Withdraw"), custom_id("survey:withdraw", survey.id)))

    def screen(limit: int | None) -> Screen:
        said = (
            f"-# {number}. {safe(question, limit)}\n"
            + (f"**{safe(answer)}**" if answer else tr("*no answer*"))
            for number, (question, answer) in enumerate(sheet.items(), 1)
            if not (more and number > PER_FORM)
        )
        status = tr("Saved, and there's more to answer.") if more else tr("Saved. Thank you!")
        note = "-# " + tr("You can change your answers until {when}.", when=closing_time(survey))
        return Screen(lines(title(survey), status), lines(*said), note, row(*buttons))

    return whole if (whole := screen(None)).fits else screen(60)


class Taking(Panel):
    area = "survey"

    def __init__(self, bot: Tailgate, notices: Notices) -> None:
        super().__init__(bot)
        self._notices = notices

    @on_press("take")
    async def on_take(self, press: Press, survey_id: str, first: str) -> None:
        try:
            survey = await asking.get_open(self.db, press.guild_id, int(survey_id), self.bot.now())
        except Refusal:
            if not press.on_private:  # the message was out of reach when the survey closed
                await self._notices.redraw_again(int(survey_id))
            raise
        await press.form(
            _form(survey, await responses.sheet(self.db, survey, press.user_id), int(first))
        )

    @on_press("answer")
    async def on_answer(self, press: Press, survey_id: str, first: str) -> None:
        typed = {int(place): text for place, text in press.fields.items()}
        await self._save(press, int(survey_id), typed, int(first))

    @on_press("withdraw")
    async def on_withdraw(self, press: Press, survey_id: str) -> None:
        await self._save(press, int(survey_id), dict.fromkeys(range(asking.MAX_QUESTIONS), ""), 0)

    async def _save(self, press: Press, survey_id: int, typed: dict[int, str], first: int) -> None:
        survey, sheet = await responses.respond(
            self.db, press.guild_id, survey_id, press.user_id, typed, self.bot.now()
        )
        self._notices.refresh()
        # Redrawing the public message would show their answers to everyone.
        await (press.update if press.on_private else press.reply)(_receipt(survey, sheet, first))
