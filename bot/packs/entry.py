"""A question as the file has it, before any rule is applied."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from msgspec import Struct

from bot.packs.text import question_key


class Side(Enum):
    """Where an answer's points stood, if only their place says that they are points."""

    BEFORE = auto()
    AFTER = auto()


class RawAnswer(Struct):
    text: str
    points: str = ""
    aliases: Sequence[str] = ()
    side: Side | None = None


class Entry(Struct):
    where: str  # "Row 4", "Line 12", "Question 3"
    text: str
    answers: list[RawAnswer]
    source: str = ""
    notes: tuple[str, ...] = ()  # guesses made in reading it, which become warnings
    keyed: bool = False  # a question with a bare list under it, which is how trivia is kept too


def gather(rows: Iterable[Entry]) -> list[Entry]:
    """Make whole questions of entries that hold one answer each."""
    runs: list[tuple[str, Entry]] = []
    for row in rows:
        same = runs and row.text == runs[-1][1].text
        key = runs[-1][0] if same else question_key(row.text)
        if runs and key == runs[-1][0]:
            runs[-1][1].answers += row.answers
        else:
            runs.append((key, row))
    # In a sheet sorted by some other column, a question's rows lie anywhere. Otherwise a second
    # run of rows is the question over again, unless it is one answer added later.
    scattered = sum(len(run.answers) < 2 for _, run in runs) * 2 > len(runs)
    first: dict[str, Entry] = {}
    entries = []
    for key, run in runs:
        earlier = first.setdefault(key, run)
        if earlier is not run and (scattered or min(len(run.answers), len(earlier.answers)) < 2):
            earlier.answers += run.answers
            earlier.notes = ("its answers are not next to each other, and were put together",)
        else:
            entries.append(run)
    return entries
