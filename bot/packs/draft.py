"""A pack as it is read: its questions so far, and the warnings."""

from bot.games.feud.survey import (
    Question,
)
from bot.packs.entry import Entry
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
from bot.packs.tidy import Unusable, tidy_question
from bot.packs.trivia import refuse_trivia

MAX_WARNINGS = 5_000
_MAX_SKIPPED = 20_000


class Draft:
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
