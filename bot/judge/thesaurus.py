"""What the model can't tell: a synonym or a kind of a thing, from a neighbour of it.

To an embedding, tea is as near to coffee as sofa is to couch.
"""

from collections import defaultdict
from enum import Enum, auto
from functools import cache, lru_cache
from importlib import resources
from itertools import combinations
from typing import Any

import yaml
from msgspec import Struct

from bot.judge import lexicon
from bot.judge.wording import Wording, differs_in_fillers, read

Words = tuple[str, ...]


class Relation(Enum):
    SAME = auto()  # sofa, Couch
    KIND = auto()  # pizza, Food
    BROADER = auto()  # food, Pizza
    OTHER = auto()  # tea, Coffee; teddy bear, Bear


class Entry(Struct):
    senses: set[int]  # the lines of synonyms that it is on; a term on none gets one of its own
    headings: set[int]  # the senses of the headings that list it
    above: set[int]  # those, their own headings, and so on


def _file(name: str) -> Any:
    text = resources.files("bot.data").joinpath("judge", name).read_text("utf-8")
    return yaml.safe_load(text)


def _term(wording: Wording) -> Words:
    """Without its fillers, but for the one that changes the thing: make the bed, make out."""
    if "make" not in wording.roots:
        return wording.content
    return tuple(w for w in wording.words if w in wording.content or "make" in lexicon.roots(w))


def _key(term: str) -> str:
    return "".join(_term(read(term)))  # hot dog, hotdog


def _terms(line: str) -> list[str]:
    return [_key(term) for term in line.split(",")]


@cache
def load() -> dict[str, Entry]:
    lines = [_terms(line) for topic in _file("same.yaml").values() for line in topic]
    kinds = {_key(name): _terms(line) for name, line in _file("kinds.yaml").items()}
    known = {term for line in lines for term in line}
    lines += [[term] for term in sorted(set(kinds).union(*kinds.values()) - known)]
    senses: defaultdict[str, set[int]] = defaultdict(set)
    for number, line in enumerate(lines):
        for term in line:
            senses[term].add(number)

    def main_sense(term: str) -> int:
        """The line that a term begins, or else its first."""
        return min(senses[term], key=lambda number: (lines[number][0] != term, number))

    headings: defaultdict[int, set[int]] = defaultdict(set)
    for name, members in kinds.items():
        for member in members:
            headings[main_sense(member)].add(main_sense(name))

    def parents(numbers: set[int]) -> set[int]:
        return {heading for number in numbers for heading in headings[number]}

    def above(numbers: set[int]) -> set[int]:
        return (found := parents(numbers)) and found | above(found)

    return {term: Entry(own, parents(own), above(own)) for term, own in senses.items()}


@lru_cache(maxsize=8192)
def _look_up(words: Words) -> Entry | None:
    start, end = "".join(words[:-1]), "".join(words[1:])
    forms = [start + root for root in (*lexicon.roots(words[-1]), words[-1] + "s")]
    forms += [root + end for root in lexicon.roots(words[0])]  # threw up
    return next(filter(None, map(load().get, forms)), None)


def relate(guess: Wording, answer: Wording) -> Relation | None:
    """What the guess is to the answer, if the lists have both."""
    relation = relate_words(_term(guess), _term(answer))
    return None if relation and differs_in_fillers(guess, answer) else relation


def relate_words(guess: Words, answer: Words) -> Relation | None:
    ours, theirs = _look_up(guess), _look_up(answer)
    if not (ours and theirs):
        return None
    if ours.senses & theirs.senses:
        return Relation.SAME
    if ours.above & theirs.senses:
        return Relation.KIND
    if ours.senses & theirs.above:
        return Relation.BROADER
    return Relation.OTHER if ours.above and theirs.above else None


def is_set_phrase(wording: Wording) -> bool:
    """Whether its words are listed together, as the name of one thing: ice cream."""
    return len(wording.content) > 1 and _look_up(wording.content) is not None


def is_thing(word: str) -> bool:
    """Whether it is a kind of something, or has kinds of its own."""
    entry = _look_up((word,))
    return bool(entry and (entry.above or entry.senses & _all_headings()))


@cache
def _all_headings() -> set[int]:
    return {heading for entry in load().values() for heading in entry.headings}


def is_run_of_things(guess: Wording) -> bool:
    """A list without its commas: cat dog. Not apple pie, whose words are on different lists."""
    if _look_up(guess.content):
        return False
    things = [entry for word in guess.content if (entry := _look_up((word,)))]
    return any(
        one.headings & other.headings and not one.senses & other.senses
        for one, other in combinations(things, 2)
    )
