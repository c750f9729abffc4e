"""The `meaning` judge: `words` first, then the answer that the guess is nearest to in meaning."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from msgspec import Struct

from bot.games.feud.survey import Question
from bot.judge import lexicon, spelling, text, thesaurus, words
from bot.judge.embedding import Embedder, Vectors
from bot.judge.thesaurus import Relation
from bot.judge.verdict import CLOSE, Verdict
from bot.judge.wording import (
    MAX_LENGTH,
    Wording,
    contradicts,
    differs_in_fillers,
    read,
    unshared,
    wordings,
)

# A guess's lead is its cosine with an answer, less its average with the rest of the board: all of
# one question's answers resemble each other, so nearness alone says little.
MATCH_LEAD = 0.33
CLOSE_LEAD = 0.23
LISTED = 0.25  # added for a synonym, or a kind of the answer
ON_TOPIC = 0.2  # the weight of the guess's cosine with the question
SAYS_MORE = 0.05  # added when the guess has every word of the answer
SWAPPED = 0.09  # taken off when they share a word but each has one of its own: brush hair
CLEAR = 0.03  # how far ahead of the next answer the nearest must be
UNRELATED = 0.33  # the usual cosine with a wrong answer; stands in on a very short board
ONE_THING = 0.85  # the cosine at which a compound still means its part: flag pole, Flag

MAX_WORDINGS = 20  # embedded for one answer; `words` still reads every alias


class Nearest(Struct, frozen=True):
    answer: int
    lead: float
    doubtful: bool  # close at best, however large its lead

    def verdict(self, match: float = MATCH_LEAD, close: float = CLOSE_LEAD) -> Verdict:
        if self.lead >= match and not self.doubtful:
            return self.answer
        return CLOSE if self.lead >= close else None


class Meaning:
    """Holds the model. Safe to share between threads."""

    def __init__(self) -> None:
        self._embedder = Embedder()
        self._answer_vectors = lru_cache(512)(self.vectors)

    def prepare(self, question: Question) -> None:
        """Embeds a board before its first guess."""
        if is_english(question.text):
            self._topic(question)
            for answer in question.answers:
                self.vectors(wordings(answer)[:MAX_WORDINGS])

    def vectors(self, phrases: Sequence[Wording]) -> Vectors:
        # The model learned from sentences, and reads a lone word better with an article.
        return self._embedder.embed([" ".join(("a", *phrase.words)) for phrase in phrases])

    def rule(self, question: Question, guess: str, match: float = MATCH_LEAD) -> Verdict:
        found = self.weigh(question, guess)
        return found.verdict(match) if isinstance(found, Nearest) else found

    def weigh(self, question: Question, guess: str) -> Verdict | Nearest:
        """The verdict where the words settle it, or else the nearest answer."""
        board = [wordings(answer) for answer in question.answers]
        verdict = words.match(question, board, guess)
        wording = read(guess)
        if verdict is not None or words.is_empty(wording):
            return verdict
        by_words = words.match_loosely(board, guess)
        if isinstance(by_words, int) or not (is_english(question.text) and _is_readable(wording)):
            return by_words
        if (slip := self._slip(question, board, wording)) is not None:
            return slip
        nearest = self._nearest(question, board, wording)
        if nearest is None:
            return by_words
        answer = board[nearest.answer]
        several = _is_list(guess, answer) or (
            not any(_is_listed(wording, each) for each in answer)
            and (words.names_several(board, wording) or _names_two(board, wording))
        )
        lead = max(nearest.lead, CLOSE_LEAD) if by_words == CLOSE else nearest.lead
        return Nearest(nearest.answer, lead, nearest.doubtful or several)

    def _topic(self, question: Question) -> Vectors:
        return self._embedder.embed([question.text]).ravel()

    def _slip(self, question: Question, board: words.Board, guess: Wording) -> int | None:
        """The answer that a rare word is a slip for, if the answer suits the question better."""
        if lexicon.count(guess.words[0]) >= spelling.RARE:
            return None
        for index, answer in enumerate(board):
            for wording in answer:
                if spelling.is_rare_slip(guess, wording):
                    ours, theirs = self.vectors([guess, wording]) @ self._topic(question)
                    if theirs > ours:
                        return index
        return None

    def _nearest(self, question: Question, board: words.Board, guess: Wording) -> Nearest | None:
        [vector] = self.vectors([guess])
        cosines: list[float] = []
        rivals: list[tuple[float, int, Wording, float]] = []
        for index, answer in enumerate(board):
            if readable := [each for each in answer[:MAX_WORDINGS] if _is_readable(each)]:
                near = self._answer_vectors(tuple(readable)) @ vector
                scores = near + [LISTED * _is_listed(guess, each) for each in readable]
                best = int(np.argmax(scores))
                cosines.append(float(near.max()))
                rivals.append((float(scores[best]), index, readable[best], cosines[-1]))
        if not rivals:
            return None
        rivals.sort(key=lambda rival: -rival[0])
        score, index, wording, cosine = rivals[0]
        if contradicts(guess, wording) and not _is_listed(guess, wording):
            return None
        rest = (sum(cosines) - cosine + UNRELATED) / len(cosines)
        tied = len(rivals) > 1 and score - rivals[1][0] < CLEAR
        bonus, doubtful = _compare(guess, wording, cosine)
        bonus += ON_TOPIC * float(self._topic(question) @ vector)
        return Nearest(index, score - rest + bonus, doubtful or tied)


def _compare(guess: Wording, answer: Wording, cosine: float) -> tuple[float, bool]:
    """What their words add to the lead, and whether they look like two different things."""
    if _is_listed(guess, answer):
        return 0, False
    if differs_in_fillers(guess, answer):
        return -SWAPPED, False
    ours, theirs = unshared(guess.content, answer.content), unshared(answer.content, guess.content)
    other = thesaurus.relate(guess, answer) in (Relation.OTHER, Relation.BROADER)
    if not theirs:
        about = words.head(guess)
        other |= about in ours and thesaurus.is_thing(about)  # dog bed, Dog
        return SAYS_MORE, other or (words.is_compound(guess, answer) and cosine < ONE_THING)
    if ours and len(ours) < len(guess.content):
        rest = thesaurus.relate_words(ours, theirs)
        if rest in (Relation.SAME, Relation.KIND):  # call a cab, Call a taxi
            return SAYS_MORE, other
        return -SWAPPED, other or rest is Relation.OTHER
    # The model sees the pieces of a word, so it takes a likeness of spelling for one of meaning.
    return 0, other or spelling.looks_alike(guess, answer) or _are_two_names(ours, theirs)


def _are_two_names(ours: tuple[str, ...], theirs: tuple[str, ...]) -> bool:
    """Mozart and Beethoven: the model knows them as composers, and hardly tells them apart."""
    named = all(any(map(lexicon.is_name, each)) for each in (ours, theirs))
    return named and not any(one[:3] == other[:3] for one in ours for other in theirs)


def _is_listed(guess: Wording, answer: Wording) -> bool:
    return thesaurus.relate(guess, answer) in (Relation.SAME, Relation.KIND)


def _names_two(board: words.Board, guess: Wording) -> bool:
    """Whether its words stand for different answers: sofa television."""
    if len(guess.content) == 1:
        return False
    named = {
        frozenset(i for i, answer in enumerate(board) for each in answer if _is_listed(word, each))
        for word in map(read, guess.content)
    }
    return any(one and other and one.isdisjoint(other) for one in named for other in named)


def _is_list(guess: str, answer: Sequence[Wording]) -> bool:
    """Whether the guess hedges: "sofa or chair", but not "mac and cheese" for Macaroni & cheese."""
    several = len(text.listed(guess[:MAX_LENGTH])) > 1
    return several and not any("and" in wording.words for wording in answer)


def _is_readable(wording: Wording) -> bool:
    """The model knows only English: to it, any two words of another script are alike."""
    return "".join(wording.words).isascii()


@lru_cache(maxsize=1024)
def is_english(question: str) -> bool:
    asked = [word for word in text.split(question) if word.isalpha()]
    return sum(map(lexicon.is_word, asked)) >= 0.6 * len(asked)
