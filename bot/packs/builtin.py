"""The packs that come in the box: data/packs/*.yaml."""

from functools import cache
from importlib.resources import files

import msgspec
import yaml
from msgspec import Struct

from bot.games.feud.survey import Answer, Question

SOURCE = "Points are model-written estimates"

# A base loader leaves Yes, No and 6 as text.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class BuiltInPack(Struct, frozen=True):
    slug: str  # the file's name, which servers' settings refer to
    name: str
    credit: str
    face_offs: tuple[Question, ...]
    cards: tuple[tuple[Question, ...], ...]  # Fast Money, five questions to a card

    @property
    def questions(self) -> list[Question]:
        return [*self.face_offs, *(question for card in self.cards for question in card)]


class _Entry(Struct):
    id: str
    question: str
    answers: tuple[Answer, ...]

    def as_question(self) -> Question:
        # The id leaves out the pack, so a question can move to another and keep its history.
        return Question(self.id, self.question, self.answers, SOURCE)


class _File(Struct):
    name: str
    credit: str
    face_off: list[_Entry] = []
    fast_money: list[list[_Entry]] = []


def _load(slug: str, text: bytes) -> BuiltInPack:
    file = msgspec.convert(yaml.load(text, _LOADER), _File, strict=False)
    return BuiltInPack(
        slug,
        file.name,
        file.credit,
        tuple(entry.as_question() for entry in file.face_off),
        tuple(tuple(entry.as_question() for entry in card) for card in file.fast_money),
    )


@cache
def built_in_packs() -> tuple[BuiltInPack, ...]:
    paths = (
        path for path in (files("bot.data") / "packs").iterdir() if path.name.endswith(".yaml")
    )
    packs = (_load(path.name.removesuffix(".yaml"), path.read_bytes()) for path in paths)
    return tuple(sorted(packs, key=lambda pack: pack.name))


@cache
def built_in_questions() -> dict[str, Question]:
    """Every built-in question, by id."""
    return {question.id: question for pack in built_in_packs() for question in pack.questions}
