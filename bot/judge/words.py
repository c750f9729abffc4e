"""The `words` judge: is the guess one of the answers, give or take spelling and grammar?"""

import simplemma
from rapidfuzz.distance import OSA

from bot.games.feud.survey import Question
from bot.judge.text import split
from bot.judge.verdict import Verdict

ARTICLES = frozenset({"a", "an", "the", "my", "your", "their", "his", "her", "our"})


def _key(text: str) -> str:
    return "".join(simplemma.lemmatize(w, "en").lower() for w in split(text) if w not in ARTICLES)


def rule(question: Question, guess: str) -> Verdict:
    key = _key(guess)
    if not key:
        return None
    wordings = [
        (index, _key(part))
        for index, answer in enumerate(question.answers)
        for text in (answer.text, *answer.aliases)
        for part in (text, *text.split("/"))
    ]
    for index, wording in wordings:
        if wording == key:
            return index
    if key.isalpha() and len(key) > 2 and not simplemma.is_known(key, "en"):
        for index, wording in wordings:
            if OSA.distance(wording, key) == 1:
                return index
    return None
