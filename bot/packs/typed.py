"""Plain typed text: a question on one line, and its answers on the next few."""

import re
from collections.abc import Callable, Sequence

from bot.packs.blocks import blocks_of, lines_of
from bot.packs.draft import Draft
from bot.packs.entry import Entry
from bot.packs.lines import (
    falling,
    typed_answers,
)
from bot.packs.points import number
from bot.packs.reading import MAX_ENTRIES, MAX_QUESTIONS, too_much
from bot.packs.text import asks, could_ask, quote
from bot.packs.trivia import not_a_survey

_TOTAL = re.compile(r"\(?total(?: points)?\W{1,4}(\d{1,9})\W*", re.IGNORECASE)


def read_typed(
    numbered: Sequence[tuple[int, str]], draft: Draft, where: Callable[[int], str]
) -> None:
    """Read the lines that aren't blank. Reads nothing if they don't look like questions at all."""
    entries, convincing = [], 0
    for block in blocks_of(lines_of(numbered), draft):
        if len(block.lines) > 2 and block.lines[-1].kind == "label" != block.lines[0].kind:
            raise not_a_survey(f"{where(block.number).lower()} has options and one right answer")
        answers, notes = typed_answers([line.text for line in block.lines])
        question = block.question.removesuffix(":")
        entry = Entry(where(block.number), question, answers, notes=notes)
        total = _TOTAL.fullmatch(block.lines[-1].bare) if len(answers) > 2 else None
        if total and sum(number(a.points) or 0 for a in answers[:-1]) == int(total[1]):
            entry.notes += ("its total was passed over",)
            answers.pop()
        sure = block.labelled or asks(question) or _has_a_board(entry)
        sentences = sum(len(a.text) > 20 and a.text.endswith(".") for a in answers)
        listed = len(answers) > max(1, sentences * 2) or _has_points(entry)
        convincing += sure and bool(answers) and (listed or block.labelled)
        entries.append((entry, sure))
        if len(entries) > MAX_ENTRIES:
            raise too_much("questions", MAX_QUESTIONS)
    if convincing * 2 < sum(bool(entry.answers) for entry, _ in entries) or not convincing:
        return
    for entry, sure in entries:
        if sure or (entry.answers and could_ask(entry.text)) or _has_points(entry):
            draft.add(entry)
        else:
            what = "passed over with the lines under it" if entry.answers else "passed over"
            draft.warn(f"{entry.where}, {quote(entry.text)}: {what}, as it is not a question.")


def _has_a_board(entry: Entry) -> bool:
    """Do its answers show it to be a survey, and not a shopping list or some other table?"""
    if len(entry.answers) < 2 or not all(answer.points for answer in entry.answers):
        return False
    headings = re.search(r"^\[|\t|[,;|]\S", entry.text)
    return not headings and (could_ask(entry.text) or (falling(entry.answers) and not entry.notes))


def _has_points(entry: Entry) -> bool:
    return any(answer.points for answer in entry.answers)
