"""The rules for untidy data, applied to each question as a reader finds it."""

import re
from hashlib import blake2b

from bot.games.feud.survey import (
    MAX_ALIASES,
    MAX_ANSWER_LENGTH,
    MAX_ANSWERS,
    MAX_QUESTION_LENGTH,
    Answer,
    Question,
)
from bot.packs import points
from bot.packs.entry import Entry, RawAnswer
from bot.packs.habit import Habit
from bot.packs.reading import (
    ESTIMATED,
    MAX_CREDIT_LENGTH,
    MAX_NAME_LENGTH,
    MAX_QUESTIONS,
    PackError,
    Reading,
    too_much,
)
from bot.packs.text import clean, key_of_clean, quote, some
from bot.packs.trivia import refuse_trivia

MAX_WARNINGS = 5_000
_MAX_SKIPPED = 20_000
_MAX_TOTAL = 200
# A lost character, UTF-8 once read as Windows-1252, or HTML.
_DEBRIS = re.compile(r"\ufffd|Ã[\xa1-\xbf]|â€.|&(?:[a-z]{2,6}|#\d{2,5});|</[a-z]+>|<br ?/?>")
_BY_RANK = (40, 25, 15, 8, 5, 3, 2, 1)


class Unusable(Exception):
    """Why one question can't be played."""


class Draft:
    """Collects a file's questions and warnings."""

    def __init__(self) -> None:
        self.name = ""
        self.credit = ""
        self.entries = 0
        self._questions: dict[str, Question] = {}
        self._places: dict[str, str] = {}
        self._warnings: list[str] = []
        self._habit = Habit()
        self._unlisted = 0
        self._first_skip = ""
        self._unpointed: list[Entry] = []
        self._estimated: list[str] = []

    def warn(self, warning: str) -> None:
        if len(self._warnings) < MAX_WARNINGS:
            self._warnings.append(warning)
        else:
            self._unlisted += 1

    def add(self, entry: Entry) -> None:
        self.entries += 1
        for ready in self._habit.take(entry):
            self._keep(ready)

    def _keep(self, entry: Entry) -> None:
        notes = list(entry.notes)
        text = clean(entry.text)
        key = key_of_clean(text)
        if entry.answers and not any(answer.points for answer in entry.answers):
            self._unpointed.append(entry)
        skipped = False
        try:
            if key in self._places:
                raise Unusable(f"it repeats {self._places[key]}, which stands")
            question = self._questions[key] = tidy_question(entry, notes)
            self._places[key] = entry.where[0].lower() + entry.where[1:]
            if question.source == ESTIMATED != entry.source:
                self._estimated.append(self._places[key])
        except Unusable as reason:
            notes.append(f"skipped, as {reason}")
            skipped = True
        if notes:
            label = f"{entry.where}, {quote(text)}" if text else entry.where
            for note in notes:
                self.warn(f"{label}: {note}.")
            if skipped and not self._first_skip:
                self._first_skip = f"{label}: {'; '.join(notes[:-1][:2] + notes[-1:])}."
        if len(self._questions) > MAX_QUESTIONS:
            raise too_much("questions", MAX_QUESTIONS)
        if self.entries - len(self._questions) > _MAX_SKIPPED:
            raise PackError(f"Over {_MAX_SKIPPED:,} questions can't be used. {self._first_skip}")

    def finish(self) -> Reading:
        for entry in self._habit.release():
            self._keep(entry)
        if len(self._unpointed) * 2 > self.entries:
            refuse_trivia(self._unpointed)
        if self._first_skip and not self._questions:
            raise PackError(f"No question in the file can be played. {self._first_skip}")
        if not self._questions:
            raise PackError(
                "No survey questions were found. A table needs columns such as Question, Answer 1 "
                "and Points 1; other files need each question followed by its answers."
            )
        name = self._shortened("name", self.name, MAX_NAME_LENGTH)
        credit = self._shortened("credit", self.credit, MAX_CREDIT_LENGTH)
        warnings = self._warnings
        if self._estimated:
            where = some(self._estimated)
            warnings.insert(0, f"No points for {where}: they are estimated, falling by rank.")
        if self._unlisted:
            warnings.append(f"There are {self._unlisted:,} more warnings.")
        return Reading(tuple(self._questions.values()), tuple(warnings), name, credit)

    def _shortened(self, what: str, text: str, limit: int) -> str:
        if len(text := clean(text)) > limit:
            self.warn(f"The pack's {what} was cut to {limit} characters.")
        return text[:limit].rstrip()


def tidy_question(entry: Entry, notes: list[str]) -> Question:
    """The playable question, or Unusable. Adds to `notes` whatever it changed."""
    text = clean(entry.text)
    if not text:
        raise Unusable("the question is missing")
    if len(text) > MAX_QUESTION_LENGTH:
        raise Unusable(f"the question is over {MAX_QUESTION_LENGTH} characters long")
    answers = _distinct(entry.answers, notes)
    source = clean(entry.source)[:MAX_CREDIT_LENGTH].rstrip()
    if any(answer.points for answer in answers):
        ranked = _ranked(answers, notes)
    else:
        ranked, source = [(0, answer) for answer in answers], ESTIMATED
    if len(ranked) < 2:
        raise Unusable("it has fewer than two answers")
    if cut := [quote(answer.text) for _, answer in ranked[MAX_ANSWERS:]]:
        notes.append(f"only the top {MAX_ANSWERS} answers stay, so not {some(cut)}")
        del ranked[MAX_ANSWERS:]
    values = [value or estimate for (value, _), estimate in zip(ranked, _BY_RANK, strict=False)]
    if sum(values) > _MAX_TOTAL:
        notes.append(f"the points total {sum(values):,}, and were scaled to 100")
        values = points.scaled_to_100(values)
    if found := _DEBRIS.search(" ".join([text, *(answer.text for answer in answers)])):
        notes.append(f"{quote(found[0])} seems left over from a conversion, and is kept as it is")
    board = tuple(
        Answer(_id(answer.text, 6), answer.text, value, _aliases(answer, notes))
        for value, (_, answer) in zip(values, ranked, strict=True)
    )
    return Question(_id(text, 8), text, board, source)


def _id(text: str, size: int) -> str:
    return blake2b(key_of_clean(text).encode(), digest_size=size).hexdigest()


def _distinct(answers: list[RawAnswer], notes: list[str]) -> list[RawAnswer]:
    kept: dict[str, RawAnswer] = {}
    for answer in answers:
        text, value = clean(answer.text), answer.points
        if not value.isdecimal() and points.is_blank(value := clean(value)):
            value = ""
        if len(text) > MAX_ANSWER_LENGTH:
            raise Unusable(f"the answer {quote(text)} is over {MAX_ANSWER_LENGTH} characters long")
        if not text:
            if value and points.number(value) != 0:
                notes.append(f"the points {quote(value)} have no answer beside them")
        elif (key := key_of_clean(text)) in kept:
            notes.append(f"{quote(text)} is there twice, and the first stands")
        else:
            kept[key] = RawAnswer(text, value, answer.aliases)
    return list(kept.values())


def _ranked(answers: list[RawAnswer], notes: list[str]) -> list[tuple[int, RawAnswer]]:
    values: list[float] = []
    for answer in answers:
        value = points.number(answer.points) if answer.points else 0
        if value is None:
            # Most likely the cells have shifted, so the other answers can't be trusted either.
            raise Unusable(f"{quote(answer.text)} has {quote(answer.points)} for its points")
        values.append(value)
    exact, guess = points.read_together([answer.points for answer in answers], values)
    if guess:
        notes.append(guess)
    if len(values) > 2 and values == list(range(1, len(values) + 1)):
        notes.append("the points count up from 1; if they are ranks, remove them")
    ranked, rounded = [], []
    for value, answer in sorted(zip(exact, answers, strict=True), key=lambda pair: -pair[0]):
        whole = int(value + 0.5)
        if whole <= 0:
            notes.append(f"{quote(answer.text)} has {answer.points or 'no'} points, and is dropped")
            continue
        if abs(whole - value) > 1e-6:
            rounded.append(f"{value:g} to {whole}")
        ranked.append((whole, answer))
    if rounded:
        notes.append(f"points were rounded: {some(rounded)}")
    return ranked


def _aliases(answer: RawAnswer, notes: list[str]) -> tuple[str, ...]:
    if not answer.aliases:
        return ()
    aliases = [text for text in dict.fromkeys(map(clean, answer.aliases)) if text]
    fitting = [alias for alias in aliases if len(alias) <= MAX_ANSWER_LENGTH][:MAX_ALIASES]
    if lost := len(aliases) - len(fitting):
        notes.append(
            f"{quote(answer.text)} loses {lost:,} of its aliases; it may have {MAX_ALIASES}, "
            f"of up to {MAX_ANSWER_LENGTH} characters"
        )
    return tuple(fitting)
