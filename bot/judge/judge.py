"""The judge that live games ask."""

import asyncio
from typing import Literal

from bot.games.feud.survey import Question
from bot.judge import words
from bot.judge.verdict import Verdict


class Judge:
    def __init__(self, mode: Literal["meaning", "words"]) -> None:
        self.mode = mode

    def start(self) -> None:
        """Begins loading in the background."""

    async def rule(self, question: Question, guess: str) -> Verdict:
        return await asyncio.to_thread(words.rule, question, guess)

    async def close(self) -> None:
        """Stops any background work."""
