"""`tailgate judge CASES`: the verdict on each guess in a file, one JSON value a line."""

import argparse
import codecs
import json
import logging
from pathlib import Path

import msgspec

from bot import judge
from bot.games.feud.survey import Answer, Question
from bot.language import ENGLISH
from bot.packs.languages import code_of
from bot.problems import Problem
from bot.settings import load_settings


class Case(msgspec.Struct):
    question: str
    board: list[str]
    guess: str
    aliases: list[list[str]] | None = None  # a list for each answer
    language: str | None = None

    def __post_init__(self) -> None:
        if not (code := code_of(self.language or ENGLISH)):
            raise ValueError(f"{self.language!r} is no language. Use a code such as `es`")
        self.language = code
        if self.aliases and len(self.aliases) != len(self.board):
            raise ValueError(
                f"`aliases` needs a list for each of the {len(self.board)} answers, "
                f"and has {len(self.aliases)}"
            )

    def as_question(self) -> Question:
        answers = (
            Answer(str(index), label, 0, tuple(self.aliases[index] if self.aliases else ()))
            for index, label in enumerate(self.board)
        )
        return Question("", self.question, tuple(answers), language=self.language or ENGLISH)


def read_cases(path: Path) -> list[Case]:
    try:
        lines = path.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines()
    except OSError as error:
        raise Problem(f"can't read {path}: {error.strerror}") from None
    cases = []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                cases.append(msgspec.json.decode(line, type=Case))
        except (msgspec.DecodeError, UnicodeError) as error:
            raise Problem(f"{path}, line {number}: {error}") from None
    return cases


def main(args: argparse.Namespace) -> int:
    mode = load_settings().judge
    logging.basicConfig(format="%(message)s", level=logging.INFO)  # the download's progress
    cases = read_cases(args.cases)
    rule = judge.load(mode)
    for case in cases:
        print(json.dumps(rule(case.as_question(), case.guess)))
    return 0
