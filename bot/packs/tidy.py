"""The rules for untidy data, applied to one question."""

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
from bot.packs.reading import (
    ESTIMATED,
    MAX_CREDIT_LENGTH,
)
from bot.packs.text import clean, key_of_clean, quote, some

_MAX_TOTAL = 200
# A lost character, UTF-8 once read as Windows-1252, or HTML.
_DEBRIS = re.compile(r"\ufffd|Ã[\xa1-\xbf]|â€.|&(?:[a-z]{2,6}|#\d{2,5});|</[a-z]+>|<br ?/?>")
_BY_RANK = (40, 25, 15, 8, 5, 3, 2, 1)


class Unusable(Exception):
    """Why one question can't be played."""


def tidy_question(entry: Entry, notes: list[str]) -> Question:
    """The playable question, or Unusable. Adds to `notes` whatever it changed."""
    text = clean(entry.text)
    if not text:
        raise Unusable("the question is missing")
    if len(text) > MAX_QUESTION_LENGTH:
        raise Unusable(f"the question is over {MAX_QUESTION_LENGTH} characters long")
    answers = _distinct(entry.answers, notes)
    source = clean(entry.source)[:MAX_CREDIT_LENGTH].rstrip()
    if any(answer.points for answer in answers.values()):
        worth = _points(answers, notes)
        keys = sorted(filter(worth.get, answers), key=worth.__getitem__, reverse=True)
        values = [worth[key] for key in keys[:MAX_ANSWERS]]
    else:
        keys, values, source = list(answers), list(_BY_RANK[: len(answers)]), ESTIMATED
        first = answers[keys[0]].text if keys else ""
        if first.endswith((".", "?")) and first[0].islower() and text[-1].isalnum():
            notes.append(f"{quote(first)} became an answer, but may be the end of the question")
    if len(keys) < 2:
        raise Unusable("it has fewer than two answers")
    if cut := [quote(answers[key].text) for key in keys[MAX_ANSWERS:]]:
        notes.append(f"only the top {MAX_ANSWERS} answers stay, so not {some(cut)}")
    if sum(values) > _MAX_TOTAL:
        notes.append(f"the points total {sum(values):,}, and were scaled to 100")
        values = points.scaled_to_100(values)
    if found := _DEBRIS.search(" ".join([text] + [answer.text for answer in answers.values()])):
        notes.append(f"{quote(found[0])} seems left over from a conversion, and is kept as it is")
    board = [
        Answer(_id(key, 6), answers[key].text, value, _aliases(answers[key], notes))
        for key, value in zip(keys, values, strict=False)
    ]
    return Question(_id(key_of_clean(text), 8), text, tuple(board), source)


def _id(key: str, size: int) -> str:
    return blake2b(key.encode(), digest_size=size).hexdigest()


def _distinct(answers: list[RawAnswer], notes: list[str]) -> dict[str, RawAnswer]:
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
    return kept


def _points(answers: dict[str, RawAnswer], notes: list[str]) -> dict[str, int]:
    """Each answer's points as a whole number; 0 for one that is dropped."""
    texts = [answer.points for answer in answers.values()]
    if all(map(str.isdecimal, texts)) and max(map(len, texts)) < 20:
        values = list(map(int, texts))
    else:
        values = _rounded(list(answers.values()), notes)
    if 0 in values:
        for answer, value in zip(answers.values(), values, strict=True):
            if not value:
                had = answer.points or "no"
                notes.append(f"{quote(answer.text)} has {had} points, and is dropped")
    if len(values) > 1 and values[0] == 1 and values == list(range(1, len(values) + 1)):
        notes.append("the points count up from 1; if they are ranks, remove them")
    return dict(zip(answers, values, strict=True))


def _rounded(answers: list[RawAnswer], notes: list[str]) -> list[int]:
    values: list[float] = []
    for answer in answers:
        value = points.number(answer.points) if answer.points else 0
        if value is None:
            # Most likely the cells have shifted, so the other answers can't be trusted either.
            raise Unusable(f"{quote(answer.text)} has {quote(answer.points)} for its points")
        values.append(max(value, 0))
    exact, guess = points.read_together([answer.points for answer in answers], values)
    if guess:
        notes.append(guess)
    whole = [int(value + 0.5) for value in exact]
    pairs = zip(exact, whole, strict=True)
    if changed := [f"{old:g} to {new}" for old, new in pairs if abs(old - new) > 1e-6]:
        notes.append(f"points were rounded: {some(changed)}")
    return whole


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
