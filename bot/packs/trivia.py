"""Telling a survey without points from a trivia list, whose lists each spell one right answer."""

import re
from collections.abc import Sequence
from itertools import combinations

from bot.packs.entry import Entry
from bot.packs.reading import PackError

_SAMPLE = 200
_SURVEY = re.compile(
    r"\b(?:(?:name|tell me|tell us|give me) (?!the\b|this\b|these\b|that\b)|something|someone"
    r"|somewhere|reasons?|favou?rite|we asked|survey|too many|nenne|nombra|menciona|citez?\b)",
    re.IGNORECASE,
)
_OPINION = re.compile(r"\b(?:things|people|might|would|your?)\b(?! call)", re.IGNORECASE)
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_DIGITS = {word: str(value) for value, word in enumerate(_NUMBER_WORDS.split())}


def not_a_survey(evidence: str) -> PackError:
    return PackError(
        f"This is trivia, not a survey: {evidence}. A Feud question needs several different "
        "answers, with points for how many people gave each."
    )


def refuse_trivia(unpointed: Sequence[Entry]) -> None:
    sample = unpointed[:_SAMPLE]
    if sum(map(_has_one_answer, sample)) * 2 > len(sample):
        raise not_a_survey("there are no points, and each list seems to spell one right answer")


def _has_one_answer(entry: Entry) -> bool:
    if _SURVEY.search(entry.text):
        return False
    wordings = [
        {_DIGITS.get(word, word) for word in re.findall(r"\w+", answer.text[:100].casefold())}
        for answer in entry.answers[:8]
    ]
    enough = 3 if _OPINION.search(entry.text) else 4
    if len(wordings) < (enough if entry.keyed else 2):
        return True
    overlaps = sum(a <= b or b <= a for a, b in combinations(wordings, 2) if a and b)
    return overlaps * 2 >= len(wordings)
