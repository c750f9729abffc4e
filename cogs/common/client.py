"""The bot: what its cogs share, and how it starts and stops."""

import asyncio
import logging
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import logs
from bot.judge import Judge
from bot.services import workers
from bot.sessions.clock import Clock
from bot.sessions.driver import Mishap
from bot.sessions.manager import Sessions
from bot.settings import Settings
from bot.storage.database import Database
from cogs.common.budget import Budget
from cogs.common.chatter import Chatter, remember
from cogs.common.press import Press, stamp_of
from cogs.common.router import Router
from cogs.common.slash import Tree, invite_link
from cogs.common.stages import Stages
from cogs.common.tasks import Tasks
from cogs.common.wire import FAILURES, Wire

log = logging.getLogger(__name__)

Setup = Callable[["Tailgate"], Awaitable[None]]

SYNC_SECONDS = 2.0
CLOSING_SECONDS = 3.0
GOODBYE_SECONDS = 0.3
_COMMAND = discord.InteractionType.application_command.value
_PRESSED = (discord.InteractionType.component.value, discord.InteractionType.modal_submit.value)


class Tailgate(commands.AutoShardedBot):
    tree: Tree

    def __init__(self, settings: Settings, setups: Sequence[Setup]) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, expressions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=settings.shards,
        )
        self.settings, self._setups = settings, setups
        self.db = Database(settings.database)
        self.judge = Judge(settings.judge)
        self.budget, self.router = Budget(), Router()
        self.wire = Wire(self, self.budget)
        self.counts: Counter[str] = Counter()  # presses, failed_answers, errors
        self._tasks = Tasks()
        self.spawn, self.every, self.watch = self._tasks.spawn, self._tasks.every, self._tasks.watch
        self.stages = Stages(self)
        self._clock = Clock(self.now)
        self.sessions = Sessions(
            self.db,
            self._clock,
            connected=self.hears,
            present=self.stages.present,
            spawn=self.spawn,
        )
        self.shards_up: set[int] = set()
        self.token_rejected = asyncio.Event()
        self._stopping: asyncio.Task[None] | None = None
        self._received: OrderedDict[str, None] = OrderedDict()
        self.commands_received: dict[int, Press] = {}  # until the tree takes each
        self.chatter = Chatter()
        parsers = self._connection.parsers
        self._parse_interaction = parsers["INTERACTION_CREATE"]
        parsers["INTERACTION_CREATE"] = self._receive

    @staticmethod
    def now() -> float:
        return discord.utils.utcnow().timestamp()

    async def load_cogs(self) -> None:
        for setup in self._setups:
            await setup(self)

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        self.router.add_marked(cog, getattr(cog, "__cog_group_name__", ""))
        await super().add_cog(cog, **options)

    async def setup_hook(self) -> None:
        await self.db.open()
        self.judge.start()
        await self.load_cogs()
        await self.sessions.load()
        self.every(3600, self.sessions.tidy)
        # Games in progress matter more, and the commands from the last sync still work.
        await asyncio.wait([self.spawn(self._sync_commands())], timeout=SYNC_SECONDS)
        log.info("Invite Tailgate to a server: %s", invite_link(self.application_id or 0))

    async def _sync_commands(self) -> None:
        server = self.settings.test_server
        try:
            await self.tree.sync_if_changed(server)
        except FAILURES as error:
            hint = " (is the bot in TAILGATE_TEST_SERVER?)" if server else ""
            log.error("Couldn't sync the slash commands%s: %s", hint, error)

    async def close(self) -> None:
        """Finish what is in flight, then let go of Discord and the database."""
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)

    async def _stop(self) -> None:
        self.sessions.pause()
        try:
            await self._tasks.finish(CLOSING_SECONDS)
            workers.stop_all()
            goodbye = asyncio.create_task(super().close())
            await asyncio.wait([goodbye], timeout=GOODBYE_SECONDS)
            await self.http.close()  # hangs up on a gateway that doesn't answer
            await goodbye
        finally:
            await self.judge.close()
            await self.db.close()

    def _receive(self, payload: Any) -> None:
        """Drops repeats, routes controls, and leaves slash commands to discord.py."""
        if payload["id"] in self._received:
            return
        remember(self._received, payload["id"], None)
        self._clock.observe(stamp_of(int(payload["id"])))
        self.chatter.hear(payload.get("channel") or {})
        if payload["type"] in _PRESSED:
            self.spawn(self._route(Press(self, payload)))
            return
        if payload["type"] == _COMMAND:
            self.commands_received[int(payload["id"])] = Press(self, payload)
        self._parse_interaction(payload)

    async def admit(self, press: Press) -> bool:
        """Whether to handle a press."""
        logs.locate(press.guild_id, press.channel_id)
        self.counts["presses"] += 1
        if self._stopping:
            await press.reply("I'm restarting, and every game is saved. Try again in a moment.")
            return False
        return True

    async def _route(self, press: Press) -> None:
        if await self.admit(press):
            await self.router.dispatch(press)

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.shard_count or 1)

    def hears(self, guild_id: int) -> bool:
        return self.shard_of(guild_id) in self.shards_up and not self._stopping

    async def on_shard_connect(self, shard_id: int) -> None:
        log.info("Shard %d is connected", shard_id)
        self.shards_up.add(shard_id)
        self.sessions.resume()

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if shard_id in self.shards_up and not self._stopping:
            log.info("Shard %d is disconnected, and its games' clocks are stopped", shard_id)
        self.shards_up.discard(shard_id)
        self.sessions.pause()

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for session in self.sessions.live:
            if session.place.guild_id == guild.id:
                await session.abandon(Mishap.NO_ACCESS)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    async def _channel_gone(self, channel_id: int) -> None:
        if session := self.sessions.in_channel(channel_id):
            await session.abandon(Mishap.CHANNEL_GONE)
