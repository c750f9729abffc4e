"""The two private menus of an appeal. Only rounds that are over get here, so nothing is secret."""

from bot.games.feud.state import Ruling
from bot.games.feud.survey import Question
from bot.language import tr
from cogs.common.screens.screen import Screen, option
from cogs.common.screens.text import safe
from cogs.feud.views.words import menu, quoted

MENU_SIZE = 25
NO_ANSWER = "none"


def guess_picker(game_id: str, ask: str, rulings: list[tuple[Ruling, Question]]) -> Screen:
    guesses = (
        option(ruling.text, f"{ruling.card}:{ruling.text}", _about(ruling, question))
        for ruling, question in rulings[:MENU_SIZE]
    )
    return Screen(ask, menu(tr("Pick a guess"), guesses, "appeal-guess", game_id))


def _about(ruling: Ruling, question: Question) -> str:
    if ruling.answer is None:
        return question.text
    return tr("Taken for {answer}", answer=question.answers[ruling.answer].text)


def answer_picker(game_id: str, question: Question, ruling: Ruling, worth: list[int]) -> Screen:
    """`worth` are the answers that would win points if they were conceded."""
    guess = ruling.text
    answers = [
        option(answer.text, f"{n}={guess}", tr("Nobody found it: it can win points") * (n in worth))
        for n, answer in enumerate(question.answers)
        if n != ruling.answer
    ]
    ask = tr("Which answer should {guess} have counted as?", guess=quoted(guess))
    if ruling.answer is not None:
        taken = safe(question.answers[ruling.answer].text)
        ask = tr(
            "{guess} was taken for **{answer}**. What should it have counted as?",
            guess=quoted(guess),
            answer=taken,
        )
        answers.insert(0, option(tr("Nothing: it isn't on the board"), f"{NO_ANSWER}={guess}"))
    pick = menu(tr("Pick the answer"), answers, "appeal-answer", game_id, ruling.card)
    return Screen(f"**{safe(question.text)}**\n{ask}", pick)
