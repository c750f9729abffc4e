"""Tells a server that removed the bot from one that is only out of reach."""

import discord
from discord.ext import commands

from bot.services import departures
from cogs.common.client import Tailgate

CHECK_SECONDS = 3600


class Departures(commands.Cog):
    def __init__(self, bot: Tailgate) -> None:
        self.bot = bot
        # When a shard has to log in again, discord.py keeps the servers that it had, even one that
        # removed the bot meanwhile. Each counts again once Discord has sent it again.
        self._unconfirmed: set[int] = set()
        self._loading: set[int] = set()  # shards whose servers are still arriving
        self._searched = False  # for removals that sent no event, since the last login

    async def cog_load(self) -> None:
        self.bot.every(CHECK_SECONDS, self.check)

    @property
    def _sees_every_server(self) -> bool:
        bot = self.bot
        return bot.is_ready() and len(bot.shards_up) == bot.shard_count and not self._loading

    def _is_member(self, guild_id: int) -> bool:
        guild = self.bot.get_guild(guild_id)
        # In an outage Discord still lists a server, as unavailable.
        return guild is not None and (guild.unavailable or guild_id not in self._unconfirmed)

    async def check(self) -> None:
        db = self.bot.db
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
        self._unconfirmed.discard(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._unconfirmed.discard(guild.id)
        await departures.returned(self.bot.db, guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await departures.removed(self.bot.db, guild.id, self.bot.now())
