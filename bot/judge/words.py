"""The `words` judge: is the guess one of the answers, give or take spelling and grammar?"""

from collections.abc import Callable, Sequence

from rapidfuzz.distance import OSA

from bot.games.feud.survey import Question
from bot.judge import english, lexicon, spelling, text, thesaurus
from bot.judge.verdict import CLOSE, Verdict
from bot.judge.wording import (
    MAX_LENGTH,
    Wording,
    contradicts,
    differs_in_fillers,
    read,
    same_root,
    unshared,
    wordings,
)

Board = Sequence[Sequence[Wording]]  # the wordings of each answer


def load() -> None:
    """Reads the word lists, which the first guess would otherwise wait for."""
    lexicon.load()
    thesaurus.load()


def rule(question: Question, guess: str) -> Verdict:
    board = [wordings(answer) for answer in question.answers]
    verdict = match(question, board, guess)
    return verdict if verdict is not None else match_loosely(board, guess)


def match(question: Question, board: Board, guess: str) -> Verdict:
    """The answer that the whole guess spells; close if it spells several equally well."""
    guess = guess[:MAX_LENGTH]
    # A label as it stands beats any alias, and may be all punctuation.
    for plain in (str.strip, lambda phrase: " ".join(text.fold(phrase).split())):
        if typed := plain(guess.casefold()):
            for index, answer in enumerate(question.answers):
                if plain(answer.text.casefold()) == typed:
                    return index
    verdict = match_wording(board, read(guess))
    if verdict is None and len(items := text.listed(guess)) > 1:
        verdicts = {match_wording(board, read(item)) for item in items}
        return verdicts.pop() if len(verdicts) == 1 else CLOSE
    return verdict


def match_wording(board: Board, guess: Wording) -> Verdict:
    """The same for one wording, which is never taken for a list."""
    if not guess.typed:
        return None
    for index, answer in enumerate(board):
        if answer and answer[0].typed == guess.typed:
            return index
    whole_board, board = board, resembling(board, guess)
    for same in (_same_words, _same_letters, _same_roots, _same_content, _same_initials):
        if found := _answers_where(board, guess, same):
            return found[0]
    typos = {
        (slips, index)
        for index, answer in enumerate(board)
        for wording in answer
        if (slips := spelling.slips(guess, wording)) is not None
    }
    if typos:
        fewest = min(typos)[0]
        nearest = [index for slips, index in typos if slips == fewest]
        return nearest[0] if len(nearest) == 1 else CLOSE
    mended = read(spelling.mend_numbers(guess))
    found = _answers_where(whole_board, mended, _same_content) if mended.numbers else []
    return found[0] if found else None


def resembling(board: Board, guess: Wording) -> Board:
    """Only the wordings worth a closer look, which on most boards is next to none."""
    roots, words, typed = set(guess.roots), "".join(guess.words), "".join(guess.typed)

    def resembles(answer: Wording) -> bool:
        return (
            not roots.isdisjoint(answer.roots)
            or answer.words[0][0] == words[0]  # initials, or a slip in another form of the word
            or OSA.normalized_similarity(words, "".join(answer.words)) > 0.45
            or OSA.normalized_similarity(typed, "".join(answer.typed)) > 0.45
        )

    return [list(filter(resembles, answer)) for answer in board]


def _answers_where(
    board: Board, guess: Wording, test: Callable[[Wording, Wording], bool]
) -> list[int]:
    return [i for i, answer in enumerate(board) if any(test(guess, each) for each in answer)]


def _same_words(guess: Wording, answer: Wording) -> bool:
    return guess.words == answer.words


def _same_letters(guess: Wording, answer: Wording) -> bool:
    """Only the spaces differ: seat belt, seatbelts."""
    if len(guess.typed) == len(answer.typed) == 1:
        return False
    if "".join(guess.typed) == "".join(answer.typed):
        return guess.numbers == answer.numbers or not (guess.numbers and answer.numbers)
    if guess.numbers != answer.numbers or len(guess.words) == len(answer.words):
        return False
    return "".join(guess.words).removesuffix("s") == "".join(answer.words).removesuffix("s")


def _same_roots(guess: Wording, answer: Wording) -> bool:
    return _in_step(guess.words, answer.words) and guess.numbers == answer.numbers


def _same_content(guess: Wording, answer: Wording) -> bool:
    """Only fillers differ: sink, go to the sink."""
    if not _in_step(guess.content, answer.content) or contradicts(guess, answer):
        return False
    return not differs_in_fillers(guess, answer)  # they may be added, but not swapped


def _same_initials(guess: Wording, answer: Wording) -> bool:
    """NYC and New York City, either way round."""
    short, long = sorted((guess.words, answer.words), key=len)
    if len(short) != 1 or len(long) < 3 or guess.negated or answer.negated:
        return False
    return short[0] == "".join(word[0] for word in long) and not lexicon.is_word(short[0])


def _in_step(ours: tuple[str, ...], theirs: tuple[str, ...]) -> bool:
    return len(ours) == len(theirs) and all(map(same_root, ours, theirs))


def match_loosely(board: Board, guess: str) -> Verdict:
    """Rules on a guess that is part of an answer, has one as a part, or is a real word near one."""
    wording = read(guess)
    if is_empty(wording):
        return None
    whole_board, board = board, resembling(board, wording)
    overlapping = _answers_where(board, wording, _overlaps)
    if len(overlapping) == 1 and _answers_where(board, wording, _same_thing):
        several = len(text.listed(guess[:MAX_LENGTH])) > 1 or names_several(board, wording)
        known = {thesaurus.relate(wording, each) for each in whole_board[overlapping[0]]} - {None}
        other_thing = known == {thesaurus.Relation.OTHER}  # guinea pig, Pig
        return CLOSE if several or other_thing else overlapping[0]
    return CLOSE if overlapping or _answers_where(board, wording, spelling.may_be_slip) else None


def is_empty(guess: Wording) -> bool:
    return all(word in english.FILLERS or word in english.ARTICLES for word in guess.typed)


def _is_within(part: Wording, whole: Wording) -> bool:
    return not set(part.roots).isdisjoint(whole.roots) and not unshared(part.content, whole.content)


def _overlaps(guess: Wording, answer: Wording) -> bool:
    return (_is_within(guess, answer) or _is_within(answer, guess)) and not contradicts(
        guess, answer
    )


def _same_thing(guess: Wording, answer: Wording) -> bool:
    """Both name one thing, and one says a word more about it: chips, potato chips."""
    short, long = sorted((guess, answer), key=lambda wording: len(wording.content))
    if not _overlaps(guess, answer) or len(long.content) != len(short.content) + 1:
        return False
    if short.content == short.numbers:  # 8, 8 hours
        return short.numbers == long.numbers
    return same_root(head(short), head(long)) and not is_compound(long, short)


def head(wording: Wording) -> str:
    """The word that a phrase is about: the last one before any preposition."""
    found = ""
    for word in wording.words:
        if found and word in english.PREPOSITIONS:
            break
        if word in wording.content:
            found = word
    return found


def is_compound(long: Wording, short: Wording) -> bool:
    """Whether the extra word makes a dictionary word of its own, as in hot dog."""
    extra = unshared(long.content, short.content)
    return any(
        (first in extra) != (second in extra) and lexicon.is_word(first + root)
        for first, second in zip(long.content, long.content[1:], strict=False)
        for root in lexicon.roots(second)
    )


def names_several(board: Board, guess: Wording) -> bool:
    """Whether the guess holds two different answers side by side."""
    if thesaurus.is_run_of_things(guess) and not _answers_where(board, guess, _is_within):
        return True
    spans = [
        (index, set(guess.content) - set(unshared(guess.content, wording.content)))
        for index, answer in enumerate(board)
        for wording in answer
        if _is_within(wording, guess)
    ]
    return any(i != j and one.isdisjoint(other) for i, one in spans for j, other in spans)
