"""The daily Feud's private board, its result, and their forms."""

from bot.games.daily.feud import Board, Ruling
from bot.games.feud.actions import MAX_GUESS_LENGTH
from bot.games.feud.state import STRIKES
from bot.games.feud.survey import MAX_ANSWER_LENGTH, Question
from bot.language import tr, trc
from bot.services.dailies.driver import Options
from bot.services.dailies.feud import DailyFeudDriver
from bot.services.dailies.standings import Standing
from cogs.common.delivery.presenter import Setting
from cogs.common.screens.controls import Controls
from cogs.common.screens.forms import Form, form, text_field
from cogs.common.screens.screen import BLUE, GREEN, Part, Screen, box, button, lines, row
from cogs.common.screens.text import safe
from cogs.dailies import words
from cogs.dailies.shell import DailyPresenter
from cogs.feud.views.words import GOLD, quoted

DAILY = DailyFeudDriver.declared
_TO = Controls(DAILY.name)


class BoardPresenter(DailyPresenter[Board, Question]):
    declared, colour = DAILY, GOLD

    def playing(self, setting: Setting, options: Options, game: Board) -> Screen:
        slots = (
            f"`{n + 1}` "
            + (f"**{safe(answer.text)}** · {answer.points}" if n in game.found else "🟦" * 5)
            for n, answer in enumerate(game.question.answers)
        )
        strikes = "❌" * game.strikes + "⬛" * (STRIKES - game.strikes)
        first = tr(
            "Find the top {answers} answers before {strikes} strikes. There's no clock, so you"
            " can come back later today.",
            answers=len(game.question.answers),
            strikes=STRIKES,
        )
        score = words.score(game.score, timed=False)
        return Screen(
            box(
                _title(game.question, game.day),
                lines(*slots, words.source(game.question)),
                lines(f"**{score}** · " + tr("Strikes {strikes}", strikes=strikes), _missed(game)),
                _news(game) or first,
                row(
                    _TO.button(trc("button", "Answer"), "answer", setting.game_id, style=BLUE),
                    _TO.button(tr("Take a strike"), "strike", setting.game_id, game.turn),
                ),
                colour=GOLD,
            )
        )

    def finished(self, game: Board, standing: Standing) -> Screen:
        cleared = "🎉 " + tr("**You cleared the board!**") if all(game.marks) else None
        return self.result(game.question, standing, lines(_news(game), cleared))

    def result(self, puzzle: Question, standing: Standing, news: str = "") -> Screen:
        return Screen(
            box(
                _title(puzzle, standing.day),
                words.whole_board(puzzle, standing.finders, standing.players, standing.marks),
                news,
                words.verdict(standing, timed=False),
                row(words.share_button(DAILY, standing.day)),
                colour=GOLD,
            ),
            _one_more(standing),
        )

    def squares(self, standing: Standing) -> str:
        squares = "".join("🟩" if found else "⬛" for found in standing.marks)
        return f"{squares} " + tr(
            "{found} of {total}", found=sum(standing.marks), total=len(standing.marks)
        )


def _title(question: Question, day: int) -> str:
    return f"-# {words.heading(DAILY, day)}\n### {safe(question.text)}"


def _missed(game: Board) -> str:
    struck = (said for said, ruling in game.guesses if ruling is Ruling.STRIKE)
    wrong = ", ".join(quoted(said.text, 30) for said in struck if said.text and said.answer is None)
    return wrong and "-# " + tr("Missed: {guesses}", guesses=wrong)


def _news(game: Board) -> str:
    if not game.guesses:
        return ""
    said, ruling = game.guesses[-1]
    guess, strike = quoted(said.text), tr("**Strike {number}.**", number=game.strikes)
    if ruling is Ruling.FOUND and said.answer is not None:
        points = words.score(game.question.answers[said.answer].points, timed=False)
        return "✅ " + tr(
            "{guess} is number {number}, for **{points}**.",
            guess=guess,
            number=said.answer + 1,
            points=points,
        )
    if ruling is Ruling.CLOSE:
        return "🤏 " + tr("{guess} is close. Have one more go, for free.", guess=guess)
    if ruling is Ruling.REPEATED:
        return "🔁 " + tr("You've found {guess} already. Have one more go, for free.", guess=guess)
    if not said.text:
        return f"❌ {strike}"
    if said.answer is None:
        return "❌ " + tr("{guess} isn't on the board.", guess=guess) + f" {strike}"
    return "❌ " + tr("{guess} was found already.", guess=guess) + f" {strike}"


def answer_form(game_id: str, game: Board) -> Form:
    """A form covers the board, so it repeats what the player needs from it."""
    answers = enumerate(game.question.answers)
    found = ", ".join(safe(answer.text, 40) for n, answer in answers if n in game.found)
    return form(
        _TO.id("answered", game_id, game.turn),
        tr(DAILY.title),
        lines(
            f"**{safe(game.question.text)}**",
            found and "✅ " + tr("Found: {answers}", answers=found),
            _missed(game),
        ),
        text_field("guess", tr("Your answer"), longest=MAX_GUESS_LENGTH),
    )


def _one_more(standing: Standing) -> Part | None:
    if (asked := standing.asked) is None:
        return None
    ask, question = _TO.id("ask", standing.day, asked.survey_id), f"**{safe(asked.question)}**"
    if asked.answered:
        return box(
            lines(question, "✅ " + tr("Your answer is in.")), row(button(tr("Change it"), ask))
        )
    return box(
        lines("-# " + tr("One more, to make a board of this server's own answers"), question),
        row(button(tr("Answer it"), ask, GREEN), _TO.button(tr("Skip"), "skip", standing.day)),
    )


def survey_form(day: int, survey_id: int, question: str, answer: str) -> Form:
    about = tr("Nobody, admins included, can see who said what. Leave it blank to skip.")
    return form(
        _TO.id("told", day, survey_id),
        tr("One more question"),
        f"**{safe(question)}**",
        text_field(
            "answer",
            tr("What would you say?"),
            about=about,
            value=answer,
            longest=MAX_ANSWER_LENGTH,
            required=False,
        ),
    )
