"""Ids that last: seen questions and learned aliases hang on them."""

import zlib
from collections.abc import Mapping

from msgspec.structs import replace

from bot.games.feud.survey import Answer, Question
from bot.storage.library.keys import fold


def with_answer_ids(question: Question, kept: Mapping[str, str] = {}) -> Question:
    """Name each answer after its text, unless `kept` has an id for that folded text."""
    kept, taken = dict(kept), set(kept.values())
    answers = []
    for answer in question.answers:
        folded = fold(answer.text)
        id_ = kept.pop(folded, None)
        if id_ is None:
            id_ = f"{zlib.crc32(folded.encode()):x}"
            while id_ in taken:
                id_ += "+"
            taken.add(id_)
        answers.append(Answer(id_, answer.text, answer.points, answer.aliases))
    return replace(question, answers=tuple(answers))


def succeed(old: Question, new: Question, renamed: Mapping[str, str] = {}) -> Question:
    """The new version of a question, with the old one's ids. `renamed` maps new text to id."""
    kept = {
        fold(answer.text): answer.id for answer in old.answers if answer.id not in renamed.values()
    }
    kept |= {fold(text): id_ for text, id_ in renamed.items()}
    return replace(with_answer_ids(new, kept), id=old.id)
