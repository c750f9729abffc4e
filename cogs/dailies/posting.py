"""Sends each server's daily post, once.

A post is noted before it is sent and settled after. One that is still unsettled, after a crash or
a lost reply, may have got there, so it is sent again only if that can't make a second.
"""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from functools import partial

import discord

from bot.language import speaking
from bot.services.dailies import schedule
from bot.services.dailies.driver import DailyDriver
from bot.services.dailies.schedule import DuePost
from bot.storage import dailies
from bot.storage.dailies import Posting
from cogs.common.client import Tailgate
from cogs.common.wire.failures import FAILURES, is_refused
from cogs.dailies import post

log = logging.getLogger(__name__)

ROUND_SECONDS = 60
PER_SECOND = 10  # a fifth of Discord's limit
NONCE_SECONDS = 150  # Discord drops a repeated nonce for "a few minutes"
LOOKED_THROUGH = 100  # of the channel's latest messages: one request's worth


class Poster:
    def __init__(self, bot: Tailgate) -> None:
        self._bot = bot
        self._sending: set[int] = set()

    async def make_round(self) -> None:
        """Each goes in a task of its own, so that one slow channel holds up no other."""
        bot = self._bot
        for guild_id in await schedule.servers_to_post(bot.db, bot.now()):
            if self._reaches(guild_id) and guild_id not in self._sending:
                self._sending.add(guild_id)
                bot.messenger.budget.when_free(partial(self._start, guild_id))
                await asyncio.sleep(1 / PER_SECOND)

    def _reaches(self, guild_id: int) -> bool:
        guild = self._bot.get_guild(guild_id)
        return self._bot.hears(guild_id) and guild is not None and not guild.unavailable

    def _start(self, guild_id: int) -> None:
        if self._reaches(guild_id):
            self._bot.spawn(self._post(guild_id))
        else:
            self._sending.discard(guild_id)

    async def _post(self, guild_id: int) -> None:
        try:
            if due := await schedule.due_post(self._bot.db, guild_id, self._bot.now()):
                await self._send_once(due)
        except (*FAILURES, sqlite3.OperationalError) as error:
            log.warning("Server %d's daily post is put off: %r", guild_id, error)
        finally:
            self._sending.discard(guild_id)

    async def _send_once(self, due: DuePost) -> None:
        bot = self._bot
        posting = await dailies.posting(bot.db, due.guild_id, due.day)
        if posting and posting.settled:
            return
        if posting is None or await self._is_safe_to_repeat(posting):
            drivers = [it for it in bot.sessions.drivers.values() if isinstance(it, DailyDriver)]
            drivers.sort(key=lambda daily: daily.low_wins)  # the board first
            with speaking(bot.languages.of_server(due.guild_id)):
                screen = await post.daily_post(drivers, due.guild_id, due.day)
            posting = Posting(due.day, due.channel_id, bot.now(), settled=False)
            await dailies.save_posting(bot.db, due.guild_id, posting)
            try:
                await bot.messenger.post(due.channel_id, screen, f"d{due.guild_id:x}.{due.day:x}")
            except (discord.NotFound, discord.Forbidden) as error:
                gone = isinstance(error, discord.NotFound)
                await schedule.turn_off(bot.db, due, "gone" if gone else "forbidden")
                return
            except discord.HTTPException as error:
                if not is_refused(error) or error.status == 401:
                    raise
                log.warning("Discord refused server %d's daily post: %s", due.guild_id, error)
        await dailies.save_posting(bot.db, due.guild_id, posting._replace(settled=True))

    async def _is_safe_to_repeat(self, posting: Posting) -> bool:
        channel = self._bot.get_channel(posting.channel_id)
        if not isinstance(channel, discord.TextChannel):
            return True  # it has gone, and the post with it
        can = channel.permissions_for(channel.guild.me)
        if can.read_message_history:
            with suppress(discord.NotFound, discord.Forbidden):
                latest = await self._bot.messenger.request(_latest, channel)
                titles = post.titles(posting.day)
                if any(_is_post(message, titles) for message in latest):
                    return False
                since = posting.sent_at - NONCE_SECONDS  # the two clocks may differ
                if len(latest) < LOOKED_THROUGH or latest[-1].created_at.timestamp() < since:
                    return True
        return 0 <= self._bot.now() - posting.sent_at < NONCE_SECONDS


async def _latest(channel: discord.TextChannel) -> list[discord.Message]:
    return [message async for message in channel.history(limit=LOOKED_THROUGH)]


def _is_post(message: discord.Message, titles: set[str]) -> bool:
    if message.guild is None or message.author != message.guild.me:
        return False
    boxes = (part for part in message.components if isinstance(part, discord.Container))
    texts = (part for box in boxes for part in box.children)
    return any(getattr(part, "content", "") in titles for part in texts)
