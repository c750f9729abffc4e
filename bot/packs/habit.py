"""Where answers are numbers too, the file's other questions show which numbers are the points."""

import re

from bot.packs.entry import Entry, RawAnswer, Side
from bot.packs.lines import falling
from bot.packs.points import is_number

_SQUEEZED = re.compile(r"(\d+)[:,](\d\d?)")


class Habit:
    """Passes entries on in order, holding them back until one shows how the file is written."""

    def __init__(self) -> None:
        self._model: RawAnswer | None = None
        self._held: list[Entry] = []

    def take(self, entry: Entry) -> list[Entry]:
        self._held.append(entry)
        if self._model is None and any(re.search(r"[^\W\d]", a.text) for a in entry.answers):
            self._model = entry.answers[0]
        return self.release() if self._model or len(self._held) > 1000 else []

    def release(self) -> list[Entry]:
        entries, self._held = self._held, []
        if self._model and self._model.points:
            for entry in entries:
                _follow(entry, self._model)
        return entries


def _follow(entry: Entry, model: RawAnswer) -> None:
    answers = entry.answers
    if len(answers) < 2:
        return
    if not any(answer.points for answer in answers):
        if (pairs := _paired([answer.text for answer in answers])) and falling(pairs):
            entry.answers = pairs
            entry.notes += ("every other number was read as points, as in the other questions",)
    elif model.side is Side.BEFORE and all(
        answer.side is Side.AFTER and is_number(answer.text) for answer in answers
    ):
        entry.answers = [RawAnswer(a.points, a.text, a.aliases) for a in answers]


def _paired(texts: list[str]) -> list[RawAnswer]:
    squeezed = [found for text in texts if (found := _SQUEEZED.fullmatch(text))]
    if len(squeezed) == len(texts):
        return [RawAnswer(found[1], found[2]) for found in squeezed]
    if len(texts) > 2 and len(texts) % 2 == 0 and all(map(is_number, texts)):
        return list(map(RawAnswer, texts[::2], texts[1::2]))
    return []
