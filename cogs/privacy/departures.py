"""Tells a server that removed the bot from one that is only out of reach."""

import discord
from discord.ext import commands

from bot.services.privacy import departures
from cogs.common.client import Tailgate
from cogs.common.wire.failures import FAILURES

CHECK_SECONDS = 3600
_NOT_A_MEMBER = (10004, 50001)  # Unknown Guild, Missing Access


class Departures(commands.Cog):
    def __init__(self, bot: Tailgate) -> None:
        self.bot = bot
        # When a shard has to log in again, discord.py keeps the servers that it had, even one that
        # removed the bot meanwhile. So the bot asks about any that Discord doesn't send again.
        self._unconfirmed: set[int] = set()
        self._denied: set[int] = set()
        self._loading: set[int] = set()  # shards whose servers are still arriving
        self._searched = False  # for removals that sent no event, since the last login
        bot.every(CHECK_SECONDS, self.check)

    @property
    def _sees_every_server(self) -> bool:
        bot = self.bot
        return bot.is_ready() and len(bot.shards_up) == bot.shard_count and not self._loading

    def _is_member(self, guild_id: int) -> bool:
        """In an outage Discord still lists a server, as unavailable, so it still counts."""
        return self.bot.get_guild(guild_id) is not None and guild_id not in self._denied

    def _confirm(self, guild_id: int) -> None:
        self._unconfirmed.discard(guild_id)
        self._denied.discard(guild_id)

    async def _ask_about(self, guild_id: int) -> None:
        guild = self.bot.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return
        try:
            await self.bot.messenger.request(self.bot.fetch_guild, guild_id, with_counts=False)
        except FAILURES as error:
            # Anything but a plain no leaves the question open until the next check.
            if isinstance(error, discord.HTTPException) and error.code in _NOT_A_MEMBER:
                self._unconfirmed.discard(guild_id)
                self._denied.add(guild_id)
                self._searched = False
        else:
            self._confirm(guild_id)

    async def check(self) -> None:
        db = self.bot.db
        if self._sees_every_server:
            for guild_id in list(self._unconfirmed):
                await self._ask_about(guild_id)
        if self._sees_every_server and not self._searched:
            await departures.find_removals(db, self._is_member, self.bot.now())
            self._searched = self._sees_every_server
        while self._sees_every_server:
            if not await departures.delete_next(db, self._is_member, self.bot.now()):
                return

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._loading.add(shard_id)
        self._searched = False
        self._unconfirmed.update(g.id for g in self.bot.guilds if g.shard_id == shard_id)

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        self._loading.discard(shard_id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._confirm(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._confirm(guild.id)
        await departures.returned(self.bot.db, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await departures.removed(self.bot.db, guild.id, self.bot.now())
