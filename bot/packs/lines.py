"""Answers whose points are in their text: "1. Grill - 34", "Chairs (17)", "9% Chips"."""

import re
from collections.abc import Sequence

from bot.packs.entry import RawAnswer, Side
from bot.packs.points import UNIT, is_number, number
from bot.packs.text import split_aliases

_LONGEST = 120  # a longer line is no answer, and is not worth searching
_POINTS = rf"\d+(?:[.,]\d+)*(?: ?{UNIT})?"


def _pattern(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("POINTS", f"(?P<points>{_POINTS})"), re.IGNORECASE)


_BRACKETED = _pattern(r"(?P<text>.*\S) ?[(\[] ?POINTS ?[)\]][.,;]?")
# Between digits, a colon, comma or dash belongs to the answer: 7:30, 1,000, 2-1.
_PARTED = _pattern(
    r"(?P<text>.+?)(?: ?(?:\t|=>?|->|→|\||;|\.{2,20}|…{1,20}|_{2,20})| [-–—]{1,3}(?= )| [–—]"
    r"|[-–—:,：](?= )| [:,]|(?<!\d)[:,–—：]) ?POINTS[.,;]?"
)
_SPACED = _pattern(r"(?P<text>.*?\S)(?: -?|(?<!\d)-)POINTS")
_LEADING = _pattern(r"[(\[]?POINTS(?:[)\]] | ?[-–—:=|,] |\t|(?<=[%s]) |[,;|](?=\D))(?P<text>.+)")
_LEADING_SPACED = _pattern(r"POINTS (?P<text>\D.*)")

_MARKER = re.compile(
    r"(?P<bullet>[-*+–—>] |[•·◦▪●‣] ?|[-*](?=[^\W\d]))"
    r"|(?P<number>#?\d{1,5}(?:\.?\) ?|\.[ \t]|\.(?=[^\W\d]))(?![-=–] ?\d+$)(?=\S))"
    r"|(?P<label>(?:a|ans|answer) ?#?\d{0,2} ?[:\t] ?(?=\S)(?!\d+$))",
    re.IGNORECASE,
)
_RANK = re.compile(
    r"(?:#(\d\d?):? |(\d\d?)(?: ?[-–:|,;] ?|\t)|[a(](\d\d?)[.)] |\(?([a-z])[.)] )(?=\S)",
    re.IGNORECASE,
)
_ALIASES = re.compile(r"(?<=[\d%)s]) ?\| ?(?!\d+%?$)")
_IN_BRACKETS = r"(?![^(]{0,40}\))"


def marker(line: str) -> tuple[str, str]:
    """The kind of list marker that a line starts with, if any, and the rest of the line."""
    found = _MARKER.match(line)
    return (found.lastgroup or "", line[found.end() :].strip()) if found else ("", line)


def with_points(line: str) -> RawAnswer | None:
    """The answer on a line that plainly ends in points, with any aliases after a bar."""
    if "|" in line:
        for bar in _ALIASES.finditer(line, 0, _LONGEST):
            if answer := _ending_in_points(line[: bar.start()]):
                answer.aliases = split_aliases(line[bar.end() :])
                return answer
    return _ending_in_points(line)


def _ending_in_points(line: str) -> RawAnswer | None:
    text, _, last = line.rpartition(" ")
    if last.isdecimal() and text[-2:] in (" -", " =") and text[:-2].strip():  # saves a search
        return RawAnswer(text[:-2].strip(), last, side=Side.AFTER)
    if line.endswith((")", "]", ").", "),", ");")):
        return _match(_BRACKETED, line)
    return _match(_PARTED, line)


def may_end_in_points(line: str) -> bool:
    return bool(with_points(line) or _match(_SPACED, line))


def _match(pattern: re.Pattern[str], line: str) -> RawAnswer | None:
    found = pattern.fullmatch(line) if len(line) <= _LONGEST else None
    if not found:
        return None
    side = Side.BEFORE if found.lastgroup == "text" else Side.AFTER
    return RawAnswer(found["text"].strip(), found["points"], side=side)


def _every(pattern: re.Pattern[str], lines: Sequence[str]) -> list[RawAnswer]:
    """The answers, if all the lines fit and are still distinct: "Apollo 11, Apollo 13" are not."""
    answers = []
    for line in lines:
        if not (answer := with_points(line) or _match(pattern, line)):
            return []
        answers.append(answer)
    distinct = len({answer.text.lower().rstrip("s") for answer in answers}) * 2 > len(answers)
    return answers if distinct and not _years(answers) else []


def _years(answers: Sequence[RawAnswer]) -> bool:
    return all(re.fullmatch(r"(19|20)\d\d", answer.points) for answer in answers)


def falling(answers: Sequence[RawAnswer]) -> bool:
    values = [number(answer.points) or 0 for answer in answers]
    return values == sorted(values, reverse=True)


def _without_ranks(lines: Sequence[str]) -> Sequence[str]:
    """Drop "1 -", "#1" or "a)" if they count up, since alone they may be part of an answer."""
    rests = []
    for rank, line in enumerate(lines, 1):
        if not (found := _RANK.match(line)):
            return lines
        label, rest = found[found.lastindex or 0].lower(), line[found.end() :]
        if label not in (str(rank), chr(96 + min(rank, 26))):
            return lines
        if found[2] and rest[0].isdigit() and (line[found.end() - 1] in "-–:" or is_number(rest)):
            return lines
        rests.append(rest)
    return rests


def _after_bare_ranks(lines: Sequence[str]) -> list[str]:
    """The lines without their ranks, for "1 Dog, 2 Cat" but not "1 hour, 2 hours"."""
    rests = []
    for rank, line in enumerate(lines, 1):
        first, _, rest = line.partition(" ")
        if first != str(rank) or not rest[:1].isupper():
            return []
        rests.append(rest)
    distinct = {rest.split()[0].rstrip("s") for rest in rests}
    return rests if len(distinct) == len(rests) > 1 else []


def _one_over_the_other(upper: str, lower: str) -> list[RawAnswer]:
    """A line of answers, and under it a line of their points."""
    texts, points = (re.split(r" ?[\t,;] ?", line) for line in (upper, lower))
    fits = len(texts) == len(points) > 1 and all(map(is_number, points))
    return list(map(RawAnswer, texts, points)) if fits and not is_number(texts[-1]) else []


def typed_answers(lines: Sequence[str]) -> tuple[list[RawAnswer], tuple[str, ...]]:
    """One question's typed lines, read together. Returns the answers, and a note of any guess."""
    lines = _without_ranks([marker(line)[1] for line in lines])
    if len(lines) == 2 and (columns := _one_over_the_other(*lines)):
        return columns, ()
    if (
        len(lines) > 2
        and lines[0] == str(len(lines) - 1)
        and all(map(may_end_in_points, lines[1:]))
    ):
        return typed_answers(lines[1:])[0], (f"the {lines[0]} was read as a count of its answers",)
    if rests := _after_bare_ranks(lines):
        return typed_answers(rests)[0], ("the number that starts each line was read as its rank",)
    plain = [with_points(line) for line in lines]
    found = [answer for answer in plain if answer]
    if len(found) == len(lines) and not _years(found):
        return found, ()
    if answers := _every(_LEADING, lines):
        return answers, ()
    if answers := _every(_SPACED, lines):
        sure = falling(answers) and len(answers) > 2
        return answers, () if sure else ("the number that ends each line was read as its points",)
    if (answers := _every(_LEADING_SPACED, lines)) and falling(answers):
        return answers, ("the number that starts each line was read as its points",)
    if len(found) * 2 >= len(lines) and not _years(found):
        return [a or RawAnswer(line) for a, line in zip(plain, lines, strict=True)], ()
    bare = [line.partition(" | ") for line in lines]
    return alternating(lines) or [RawAnswer(t, "", split_aliases(a)) for t, _, a in bare], ()


def alternating(texts: Sequence[str]) -> list[RawAnswer]:
    """Grill, 34, Chairs, 17; or nothing if the texts don't go like that."""
    labels, points = texts[::2], texts[1::2]
    if len(texts) < 4 or len(texts) % 2 or all(map(is_number, labels)):
        return []
    return list(map(RawAnswer, labels, points)) if all(map(is_number, points)) else []


def points_from_text(answers: list[RawAnswer]) -> list[RawAnswer]:
    """For cells or list items that have no points beside them: see if they hold their own."""
    found = []
    for answer in answers:
        if inner := with_points(marker(answer.text)[1]):
            inner.aliases = inner.aliases or answer.aliases
        found.append(inner or answer)
    pointed = [answer for answer in found if answer.points]
    if len(pointed) * 2 > len(answers) and not _years(pointed):
        return found
    texts = [answer.text for answer in answers]
    spaced = _every(_SPACED, texts)
    return spaced if len(spaced) > 2 and falling(spaced) else alternating(texts) or answers


def unless_ranks(answers: list[RawAnswer]) -> list[RawAnswer]:
    """Numbers that count up from 0 or 1 are places in the list, not points."""
    values = [number(answer.points) for answer in answers]
    if len(values) > 1 and values in (list(range(len(values))), list(range(1, len(values) + 1))):
        return points_from_text([RawAnswer(answer.text) for answer in answers])
    return answers


def split_list(text: str) -> list[str]:
    """The answers in one cell or line: "Grill (34), Chairs (17)"."""
    for separator in ("\n", r"\|", ";", rf",(?!\d{{3}}\b){_IN_BRACKETS}"):
        parts = [part.strip() for part in re.split(separator, text, maxsplit=200)]
        if len(parts := list(filter(None, parts))) > 1:
            return parts
    return [text.strip()] if text.strip() else []
