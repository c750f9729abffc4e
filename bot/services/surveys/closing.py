"""Closing a survey: count, erase who said what, then group.

Each step is a short write and safe to repeat, so games don't wait and a restart carries on.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence

import msgspec

from bot.judge import grouping
from bot.judge.judge import Mode
from bot.services.surveys import asking
from bot.services.surveys.tally import Group, Tally
from bot.services.workers import run_apart
from bot.storage import surveys as stored
from bot.storage.database import Database
from bot.storage.surveys import Stage, Survey

log = logging.getLogger(__name__)

ERASED_AT_ONCE = 250
GROUPING_SECONDS = 600
TRIES_BY_MEANING = 2


def group_all(
    questions: Sequence[tuple[str, bytes]], mode: Mode, language: str = "en"
) -> list[bytes]:
    """Runs in a process of its own, and packs its tallies there too."""
    packed = []
    for text, counted in questions:
        tally = msgspec.json.decode(counted, type=Tally)
        counts = dict(tally.wordings)
        places = {said: place for place, said in enumerate(grouping.in_order(counts, language))}
        tally.wordings = [(said, counts[said]) for said in places]
        groups = grouping.group(text, counts, mode, language)
        tally.groups = [Group(sorted(places[said] for said in group)) for group in groups]
        tally.rank()
        packed.append(msgspec.json.encode(tally))
    return packed


class Closer:
    def __init__(self, db: Database, mode: Mode) -> None:
        self._db, self._mode = db, mode
        self._busy: set[int] = set()
        self._failures: Counter[int] = Counter()
        self._one_at_a_time = asyncio.Lock()  # each grouping loads its own copy of the model

    async def close(self, survey: Survey, now: float) -> None:
        """Takes a survey as far as its review, unless that is already in hand."""
        if survey.id in self._busy:
            return
        self._busy.add(survey.id)
        try:
            await asking.stop_asking(self._db, survey.guild_id, survey.id, now)
            found = await stored.find(self._db, survey.guild_id, survey.id)
            if found and found.stage is Stage.CLOSING:
                counted = await self._count(survey)
                await self._erase(survey)
                await self._group(survey, counted)
        finally:
            self._busy.discard(survey.id)

    async def discard(self, survey: Survey) -> None:
        async with self._db.transaction() as tx:
            found = await stored.find(tx, survey.guild_id, survey.id)
            if found and not found.finished:
                await stored.change(tx, survey.id, stage=Stage.DISCARDED)
        await self._erase(survey)
        async with self._db.transaction() as tx:
            await stored.delete_questions(tx, survey.id)
            await stored.delete_finished(tx)
        await self._db.scrub()

    async def _count(self, survey: Survey) -> list[tuple[str, bytes]]:
        counted = []
        for position, text in enumerate(await stored.questions(self._db, survey.id)):
            packed = await stored.tally(self._db, survey.id, position)
            if packed is None:
                counts = await stored.count_answers(self._db, survey.id, position)
                packed = msgspec.json.encode(Tally.of(counts, bool(survey.daily)))
                await stored.save_tally(self._db, survey.id, position, packed)
            counted.append((text, packed))
        return counted

    async def _erase(self, survey: Survey) -> None:
        while await stored.delete_responses(self._db, survey.id, ERASED_AT_ONCE):
            pass
        async with self._db.transaction() as tx:
            await stored.rewrite_responses(tx)
        await self._db.scrub()

    async def _group(self, survey: Survey, counted: list[tuple[str, bytes]]) -> None:
        mode = self._mode if self._failures[survey.id] < TRIES_BY_MEANING else "words"
        try:
            async with self._one_at_a_time:
                grouped = await run_apart(
                    group_all, counted, mode, survey.language, seconds=GROUPING_SECONDS
                )
        except Exception as problem:  # whatever it was, `words` may get past it
            self._failures[survey.id] += 1
            log.warning("Couldn't group survey %d, and will try again: %r", survey.id, problem)
            return
        self._failures.pop(survey.id, None)
        for position, packed in enumerate(grouped):
            await stored.save_tally(self._db, survey.id, position, packed)
        await self._db.scrub()  # again, in case a backup was holding the log open
        if survey.daily and msgspec.json.decode(grouped[0], type=Tally).why_left_out():
            await self.discard(survey)  # P7: only a board is worth an admin's time
            return
        async with self._db.transaction() as tx:
            found = await stored.find(tx, survey.guild_id, survey.id)
            if found and found.stage is Stage.CLOSING:
                await stored.change(tx, survey.id, stage=Stage.CLOSED)
