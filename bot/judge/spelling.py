"""Typos: a slip counts only if what was typed is not itself a word."""

from rapidfuzz.distance import OSA

from bot.judge import english, lexicon
from bot.judge.wording import Wording, same_root


def slips(guess: Wording, answer: Wording) -> int | None:
    """How many slips of the finger turn the answer into the guess; None if it isn't a typo."""
    if guess.numbers and guess.numbers != answer.numbers:
        return None
    # Number words and articles can be mistyped too, so try the words as typed as well.
    for ours, theirs in ((guess.words, answer.words), (guess.typed, answer.typed)):
        if len(ours) == len(theirs) and (total := _word_by_word(ours, theirs)) is not None:
            return total
    if guess.negated != answer.negated or len(guess.words) == len(answer.words):
        return None
    # A space has come or gone as well: icecraem.
    if any(word.isalpha() and not lexicon.is_word(word) for word in guess.words):
        ours_joined, theirs_joined = "".join(guess.words), "".join(answer.words)
        if len(theirs_joined) > 5 and guess.numbers == answer.numbers:
            return 1 if OSA.distance(ours_joined, theirs_joined, score_cutoff=1) == 1 else None
    return None


def _word_by_word(ours: tuple[str, ...], theirs: tuple[str, ...]) -> int | None:
    total = 0
    for typed, meant in zip(ours, theirs, strict=True):
        distance = 0 if same_root(typed, meant) else _slips(typed, meant, alone=len(ours) == 1)
        if distance is None:
            return None
        total += distance
    return total if total <= 3 else None


def _slips(typed: str, meant: str, *, alone: bool) -> int | None:
    if abs(len(typed) - len(meant)) > 3 or any(c.isdigit() or c in "+#" for c in typed + meant):
        return None
    allowed = 2 if min(len(typed), len(meant)) >= 8 else 1
    distance = min(OSA.distance(typed, meant), 1 + OSA.distance(typed, meant.replace("ph", "f")))
    if distance > allowed and len(typed) > 3:  # a slip in another form of the word
        forms = (*lexicon.roots(meant), meant + "s")
        distance = 1 + min(OSA.distance(typed, form) for form in forms)
        allowed = 2
    if distance > allowed:
        return None
    if alone and len(meant) < 4 and not _stutter_or_swap(typed, meant):
        return None  # NFL and NHL
    if not lexicon.is_word(typed):
        return distance
    if distance > 1:
        return None
    # The slip may be the board's own.
    if len(meant) > 6 and not lexicon.is_word(meant):
        return distance
    return distance if _obscure(typed, meant) else None


def _stutter_or_swap(typed: str, meant: str) -> bool:
    return len(meant) == 3 and meant.isascii() and set(typed) == set(meant)


def _obscure(typed: str, meant: str) -> bool:
    """Whether a word is so rare that a slip is the likelier reason for it: hie, for Hide."""
    heard = lexicon.count(typed)
    if heard >= lexicon.COMMON or lexicon.count(meant) <= heard:
        return False
    dropped_a_letter = len(typed) < len(meant)
    return heard <= lexicon.UNHEARD or (dropped_a_letter and lexicon.count(meant) > 10 * heard)


def mend_numbers(guess: Wording) -> str:
    """The guess with its number words spelt right: fourty."""
    return " ".join(_number_word(word) for word in guess.typed)


def _number_word(word: str) -> str:
    if len(word) < 4 or lexicon.is_word(word):
        return word
    near = [number for number in english.CARDINALS if OSA.distance(word, number) == 1]
    return near[0] if len(near) == 1 else word
