"""One question, as typed into a form: its text, and an answer on each line."""

from bot.games.feud.survey import Question
from bot.packs.entry import Entry, RawAnswer
from bot.packs.lines import split_list, typed_answers
from bot.packs.reading import ESTIMATED, PackError, Reading
from bot.packs.text import clean, join_aliases, split_aliases
from bot.packs.tidy import Unusable, tidy_question


def answer_lines(question: Question) -> str:
    """Lines such as "1. Grill - 34 | barbecue | bbq", which `read_question` reads back."""
    return "\n".join(
        f"{rank}. {_escaped(answer.text)} - {answer.points}"
        + (f" | {join_aliases(answer.aliases)}" if answer.aliases else "")
        for rank, answer in enumerate(question.answers, 1)
    )


def read_question(text: str, answer_lines: str) -> Reading:
    """A reading of exactly one question, or a PackError."""
    lines = [line for line in map(clean, answer_lines.splitlines()) if line]
    if len(lines) == 1 and " | " not in lines[0]:
        lines = split_list(lines[0])
    exact = [answer for line in lines if (answer := _as_written(line))]
    answers, guesses = (exact, ()) if len(exact) == len(lines) else typed_answers(lines)
    for answer in answers:
        answer.text = answer.text.replace("\\|", "|")
    notes = list(guesses)
    try:
        question = tidy_question(Entry("", text, answers), notes)
    except Unusable as reason:
        why = "; ".join([str(reason), *notes[:2]])
        raise PackError(
            f"That question can't be played, as {why}. Put each answer on a line of its own, "
            "like this: Grill - 34"
        ) from None
    if question.source == ESTIMATED:
        notes.append("there are no points, so the answers got estimates, falling by rank")
    return Reading((question,), tuple(f"{note[0].upper()}{note[1:]}." for note in notes))


def _escaped(text: str) -> str:
    return text.replace("|", "\\|")


def _as_written(line: str) -> RawAnswer | None:
    """A line in just the shape that `answer_lines` gives, whatever its answer may look like."""
    rank, _, rest = line.partition(". ")
    head, _, aliases = rest.partition(" | ")
    text, _, points = head.rpartition(" - ")
    if rank.isdecimal() and text and points.isdecimal():
        return RawAnswer(text, points, split_aliases(aliases))
    return None
