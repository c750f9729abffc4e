"""Gathers a survey's answers into groups that mean the same.

A wording joins a group only if it is like everything in it, so "juice" can't bring apple juice
and orange juice together. Wordings are taken in an order that depends on their counts alone.
"""

from collections.abc import Mapping, Sequence
from itertools import permutations

from bot.games.feud.survey import Answer, Question
from bot.judge import lexicon, model, text, thesaurus, words
from bot.judge.judge import Mode, load_meaning
from bot.judge.thesaurus import Relation
from bot.judge.wording import Wording, read, unshared

# Both bound the work. Whatever they leave out is far too rare to reach a board.
COMPARED = 300  # wordings that others may join
WEIGHED = 1000  # wordings that are judged by meaning as well as by spelling

NEAR = 0.45  # the cosine below which two wordings aren't worth judging
# Stricter than in a game, where a wrong ruling costs one guess and not a whole board.
SAME_LEAD = 0.48

Counts = Mapping[str, int]


def in_order(counts: Counts) -> list[str]:
    """Commonest first. Among equals, the one that would make the best label."""
    return sorted(counts, key=lambda said: (-counts[said], _misspelt(said), len(said), said))


def group(question: str, counts: Counts, mode: Mode) -> list[list[str]]:
    """Every wording, each in one group. `meaning` is used only if its model is here."""
    groups = _Groups(question, counts, by_meaning=mode == "meaning" and model.is_present())
    ranked = in_order(counts)
    weighed = set(ranked[:WEIGHED])
    # Real words go first, or a typo could gather all that it might be a typo for. A wording that
    # several people chose is no typo, whatever the word list says.
    for said in sorted(ranked, key=lambda said: _misspelt(said) and counts[said] < 3):
        groups.add(said, weigh=said in weighed)
    return groups.members


def _misspelt(said: str) -> bool:
    return any(word.isalpha() and not lexicon.is_word(word) for word in read(said).words)


class _Groups:
    def __init__(self, question: str, counts: Counts, *, by_meaning: bool) -> None:
        self.members: list[list[str]] = []
        self._question, self._people = question, counts
        self._meaning = load_meaning() if by_meaning else None
        self._by_words: dict[Sequence[str], int] = {}
        # Anchors are the wordings that a newcomer must be like: all but typos and repeats.
        self._anchors: list[tuple[str, int]] = []
        self._board: list[list[Wording]] = []

    def add(self, said: str, *, weigh: bool) -> None:
        wording = read(said)
        key = wording.words or (said,)
        home = self._by_words.get(key)
        if home is None and _misspelt(said):
            home = self._find_meant(said)
        if home is None:
            home = self._find_like(said, weigh) if wording.words else None
            if home is None:
                home = len(self.members)
                self.members.append([])
            if wording.words and len(self._anchors) < COMPARED:
                self._anchors.append((said, home))
                self._board.append([wording])
        self._by_words[key] = home
        self.members[home].append(said)

    def _find_meant(self, typo: str) -> int | None:
        found = words.match_wording(self._board, read(typo))
        if not isinstance(found, int):
            return None
        meant, home = self._anchors[found]
        # Between two unknown words, only numbers say which is the typo.
        return None if _misspelt(meant) and self._people[meant] <= self._people[typo] else home

    def _find_like(self, said: str, weigh: bool) -> int | None:
        """The first group whose every anchor it is like, trying any that it spells first."""
        wording = read(said)
        near = [bool(found) for found in words.resembling(self._board, wording)]
        if self._meaning and weigh and self._board:
            vectors = self._meaning.vectors([wording, *(anchor for [anchor] in self._board)])
            cosines = vectors[1:] @ vectors[0]
            near = [spelt or cosine > NEAR for spelt, cosine in zip(near, cosines, strict=True)]
        anchors: dict[int, list[str]] = {}
        hopeful: dict[int, bool] = {}
        for (anchor, home), is_near in zip(self._anchors, near, strict=True):
            anchors.setdefault(home, []).append(anchor)
            if is_near or thesaurus.relate(wording, read(anchor)) is Relation.SAME:
                hopeful[home] = hopeful.get(home, False) or _spelt_alike(said, anchor)
        for home in sorted(hopeful, key=lambda home: (not hopeful[home], home)):
            relations = [thesaurus.relate(wording, read(anchor)) for anchor in anchors[home]]
            # A listed synonym of the first is as like the rest as that is: remote control, remote.
            synonym = unshared(wording.content, read(anchors[home][0]).content)
            if synonym and relations[0] is Relation.SAME and {*relations} <= {Relation.SAME, None}:
                return home
            if all(self._alike(said, anchor, weigh) for anchor in anchors[home]):
                return home
        return None

    def _alike(self, one: str, other: str, weigh: bool) -> bool:
        """Whether each would count for the other on a board."""
        if _spelt_alike(one, other):
            return True
        pair = read(one), read(other)
        if any(len(text.listed(said)) > 1 for said in (one, other)):
            return False
        short, long = sorted(pair, key=lambda wording: len(wording.content))
        if thesaurus.is_set_phrase(long) and not unshared(short.content, long.content):
            return thesaurus.relate(short, long) is Relation.SAME  # cream is not ice cream
        return all(self._counts(guess, label, weigh) for guess, label in permutations((one, other)))

    def _counts(self, guess: str, label: str, weigh: bool) -> bool:
        if not (self._meaning and weigh):
            listed = thesaurus.relate(read(guess), read(label)) is Relation.SAME
            return listed or words.match_loosely([[read(label)]], guess) == 0
        board = Question("", self._question, (Answer("", label, 0),))
        return self._meaning.rule(board, guess, match=SAME_LEAD) == 0


def _spelt_alike(one: str, other: str) -> bool:
    return any(
        words.match_wording([[read(label)]], read(guess)) == 0
        for guess, label in permutations((one, other))
    )
