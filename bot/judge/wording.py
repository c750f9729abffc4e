"""A guess, label or alias, taken apart once for comparing."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from bot.games.feud.survey import Answer
from bot.judge import english, lexicon, text

MAX_LENGTH = 200  # bounds the work that one guess can cause


class Wording(Struct, frozen=True, gc=False):
    typed: tuple[str, ...]  # every word
    words: tuple[str, ...]  # without articles, and numbers in digits
    content: tuple[str, ...]  # without fillers either
    roots: tuple[str, ...]  # all that its words may be forms of
    numbers: tuple[str, ...]
    negated: bool


@lru_cache(maxsize=16384)
def read(phrase: str) -> Wording:
    typed = text.split(phrase[:MAX_LENGTH])
    digits = text.with_digits(typed)
    # The last word is never an article: Vitamin A.
    words = tuple(word for word in digits[:-1] if word not in english.ARTICLES) + digits[-1:]
    words = tuple("dont" if word in ("doesnt", "didnt") else word for word in words)
    if words == typed:
        words = typed  # one tuple in the cache, not two
    return Wording(
        typed=typed,
        words=words,
        content=tuple(word for word in words if word not in english.FILLERS) or words,
        roots=tuple(root for word in words for root in lexicon.roots(word)),
        numbers=tuple(word for word in words if word.lstrip("-")[:1].isdigit()),
        negated=not english.NEGATIONS.isdisjoint(words),
    )


@lru_cache(maxsize=4096)
def _phrases(label: str, aliases: tuple[str, ...]) -> tuple[str, ...]:
    ways = (way for phrase in (label, *aliases) for way in (phrase, *text.alternatives(phrase)))
    return tuple(dict.fromkeys(ways))


def wordings(answer: Answer) -> list[Wording]:
    """Every accepted way to say an answer."""
    return [
        found for phrase in _phrases(answer.text, answer.aliases) if (found := read(phrase)).typed
    ]


def same_root(one: str, other: str) -> bool:
    ours, theirs = lexicon.roots(one), lexicon.roots(other)
    if one in theirs or other in ours:
        return True
    # Tires and tired are both forms of tire, but hardly of each other.
    if one.endswith("s") != other.endswith("s") and "ed" in (one[-2:], other[-2:]):
        return False
    return any(root in theirs for root in ours)


def unshared(words: Iterable[str], others: tuple[str, ...]) -> tuple[str, ...]:
    """The words that are not among the others in any form."""
    return tuple(word for word in words if not any(same_root(word, other) for other in others))


def differs_in_fillers(guess: Wording, answer: Wording) -> bool:
    """Whether each has a small word of its own, and that is all: make the bed, go to bed."""
    if unshared(guess.content, answer.content) or unshared(answer.content, guess.content):
        return False
    return bool(unshared(guess.words, answer.words) and unshared(answer.words, guess.words))


def contradicts(guess: Wording, answer: Wording) -> bool:
    """Whether the two are different answers, however much else they share."""
    if guess.negated != answer.negated:
        return True
    if guess.numbers and answer.numbers and guess.numbers != answer.numbers:
        return True
    ours, theirs = unshared(guess.words, answer.words), unshared(answer.words, guess.words)
    if _qualified(guess, ours) or _qualified(answer, theirs):
        return True
    return any(_opposed(one, other) for one in ours for other in theirs)


def _qualified(wording: Wording, extra: tuple[str, ...]) -> bool:
    """Vice president, beside President."""
    return any(
        word in english.PRIVATIVES and word in extra and noun not in extra
        for word, noun in zip(wording.words, wording.words[1:], strict=False)
    )


def _opposed(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    prefix = long.removesuffix(short)
    if prefix in english.NEGATIVE_PREFIXES or prefix in english.PRIVATIVES:
        return True
    return any(
        family == other_family and member != other_member
        for family, member in _places(one)
        for other_family, other_member in _places(other)
    )


def _places(word: str) -> list[tuple[int, int]]:
    return [place for root in lexicon.roots(word) for place in english.CONTRASTS.get(root, ())]
