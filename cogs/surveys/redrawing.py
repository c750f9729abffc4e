"""Keeps surveys' public messages up to date, each at its own pace so that none holds up another.

What needs redrawing is in the database, so a restart or a failed edit loses nothing.
"""

import asyncio
import logging
import sqlite3

import discord

from bot.storage import surveys as stored
from bot.storage.surveys import Stage, Survey
from cogs.common.client import Tailgate
from cogs.common.presses.press import stamp_of
from cogs.common.wire.failures import FAILURES, Code, is_refused
from cogs.surveys import notice

log = logging.getLogger(__name__)

EDIT_SECONDS = 5  # the least time between redraws, however fast people answer
# Discord allows few edits to a message over an hour old. It refuses more with a 429 (30046), which
# discord.py waits out and repeats, so they must not be asked for.
OLD_AFTER, OLD_EDIT_SECONDS = 3600, 60


class Notices:
    def __init__(self, bot: Tailgate) -> None:
        self._bot = bot
        self._looking = self._wanted = False
        self._busy: dict[int, asyncio.TimerHandle | None] = {}  # being redrawn, or resting after

    def refresh(self) -> None:
        """Redraws every outdated message, now or after its rest."""
        self._wanted = True
        if not self._looking:
            self._looking = True
            self._bot.spawn(self._look())

    async def redraw_again(self, survey_id: int) -> None:
        await stored.change(self._bot.db, survey_id)
        self.refresh()

    def stop(self) -> None:
        for rest in filter(None, self._busy.values()):
            rest.cancel()

    async def _look(self) -> None:
        try:
            while self._wanted:
                self._wanted = False
                for survey in await stored.to_show(self._bot.db):
                    if survey.id not in self._busy and self._bot.hears(survey.guild_id):
                        self._busy[survey.id] = None
                        self._bot.spawn(self._show(survey))
        except sqlite3.OperationalError as error:
            log.warning("Surveys' messages are put off, since the database failed: %s", error)
        finally:
            self._looking = False

    async def _show(self, survey: Survey) -> None:
        age = self._bot.now() - stamp_of(survey.message_id or 0)
        rest = OLD_EDIT_SECONDS if age > OLD_AFTER - OLD_EDIT_SECONDS else EDIT_SECONDS
        try:
            if await self._redraw(survey):
                async with self._bot.db.transaction() as tx:
                    await stored.mark_shown(tx, survey)
                    if survey.finished:
                        await stored.delete_finished(tx)
            else:
                rest = OLD_EDIT_SECONDS
        except sqlite3.OperationalError as error:
            log.warning("A survey's message is put off, since the database failed: %s", error)
        finally:
            self._busy[survey.id] = asyncio.get_running_loop().call_later(
                rest if survey.message_id else EDIT_SECONDS, self._rested, survey.id
            )

    def _rested(self, survey_id: int) -> None:
        del self._busy[survey_id]
        self.refresh()

    async def _redraw(self, survey: Survey) -> bool:
        """False if it is worth another try."""
        try:
            if survey.channel_id and survey.message_id:
                await self._edit(survey, survey.channel_id, survey.message_id)
        except FAILURES as error:
            log.info("Couldn't redraw survey %d: %r", survey.id, error)
            return is_refused(error)
        return True

    async def _edit(self, survey: Survey, channel_id: int, message_id: int) -> None:
        screen = await notice.draw(self._bot, survey)
        try:
            await self._bot.messenger.edit(channel_id, message_id, screen)
        except discord.HTTPException as error:
            # Posting wakes an archived thread, which a mere count isn't worth.
            if error.code != Code.THREAD_ARCHIVED or survey.stage is Stage.OPEN:
                raise
            await notice.post_anew(self._bot, survey, channel_id, f"s{message_id}")
