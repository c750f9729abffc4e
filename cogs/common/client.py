"""The bot: what its cogs share, how it starts and stops, and where presses come in."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import language, logs
from bot.judge import Judge
from bot.language import tr
from bot.services import workers
from bot.services.extras import Extras
from bot.services.standings import books
from bot.sessions.clock import Clock
from bot.sessions.declaration import Games
from bot.sessions.driver import RoomDriver
from bot.sessions.manager import Sessions
from bot.sessions.room import Closed
from bot.sessions.session import Session
from bot.settings import Settings
from bot.storage.database import Database
from cogs.common.delivery.live_game import LiveGames
from cogs.common.delivery.presenter import Presenter
from cogs.common.delivery.publisher import Outside
from cogs.common.delivery.shards import HEARTBEAT_TIMEOUT, Shards
from cogs.common.presses.heavy import HeavyCommands
from cogs.common.presses.languages import Commands, Languages
from cogs.common.presses.load import Load
from cogs.common.presses.press import Press, stamp_of
from cogs.common.presses.router import Router
from cogs.common.presses.slash import Tree, invite_link
from cogs.common.presses.syncing import Syncing
from cogs.common.tasks import Tasks
from cogs.common.wire.messenger import Messenger, time_each_try
from cogs.common.wire.recent import Recent

log = logging.getLogger(__name__)

Setup = Callable[["Tailgate"], Awaitable[None]]

SYNC_SECONDS = 2.0
CLOSING_SECONDS = 3.0
GOODBYE_SECONDS = 0.3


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
            heartbeat_timeout=HEARTBEAT_TIMEOUT,
            http_trace=time_each_try(),
        )
        self.settings, self._setups = settings, setups
        self.db = Database(settings.database)
        self._syncing = Syncing(self.tree, self.db, settings.test_server)
        self.judge = Judge(settings.judge)
        self.messenger, self.router, self.games = Messenger(self), Router(), Games()
        self.extras = Extras()
        self.counts: Counter[str] = Counter()  # presses, failed_answers, errors
        self.languages = Languages(self, self.db)
        self.load = Load()
        self.heavy = HeavyCommands(self.load)
        self.token_rejected = asyncio.Event()
        self._tasks = Tasks()
        self.every, self.watch = self._tasks.every, self._tasks.watch
        self.live_games = LiveGames(
            Outside(self.messenger, self.load, self.spawn, self._announced, self.token_rejected)
        )
        self._clock = Clock(self.now)
        self.sessions = Sessions(
            self.db,
            self._clock,
            books,
            connected=self.hears,
            present=self.live_games.present,
            spawn=self.spawn,
        )
        self._shards = Shards(self.sessions, self.messenger, self.spawn, self.shard_of)
        self.shards_up = self._shards.up
        self._stopping: asyncio.Task[None] | None = None
        self._received: Recent[int, None] = Recent()

    @staticmethod
    def now() -> float:
        return discord.utils.utcnow().timestamp()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self._tasks.spawn(work)

    def add_game(self, driver: RoomDriver[Any, Any], presenter: Presenter[Any, Any]) -> None:
        self.games.declare(driver.declared)
        self.sessions.drivers[driver.name] = driver
        self.live_games.presenters[driver.name] = presenter

    async def _announced(self, session: Session[Any, Any]) -> None:
        self.live_games.drop(session)
        await self.sessions.announced(session)

    async def load_cogs(self) -> None:
        for setup in self._setups:
            await setup(self)
        await self.tree.set_translator(Commands())

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        self.router.add_marked(cog, cog.app_command.name if cog.app_command else "")
        await super().add_cog(cog, **options)

    async def setup_hook(self) -> None:
        await self.db.open()
        await self.languages.load()
        self.judge.start()
        await self.load_cogs()
        await self.sessions.load()
        self.every(3600, self.sessions.tidy)
        self.every(900, self.live_games.tidy)
        # Games in progress matter more, and the commands from the last sync still work.
        await asyncio.wait([self.spawn(self._syncing.sync())], timeout=SYNC_SECONDS)
        log.info("Invite Tailgate to a server: %s", invite_link(self.application_id or 0))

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

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        """Slash commands are the tree's, and another cog's controls are its own."""
        if self.router.owns(interaction.custom_id or "") and await self.admit(interaction):
            await self.router.dispatch(Press(interaction))

    async def admit(self, interaction: discord.Interaction[Any]) -> bool:
        """Whether to handle a press or a command. Discord may send one twice."""
        if interaction.id in self._received:
            return False
        self._received[interaction.id] = None
        guild_id, channel_id = interaction.guild_id or 0, interaction.channel_id or 0
        logs.locate(guild_id, channel_id)
        language.speak(self.languages.of_member(interaction))
        self.counts["presses"] += 1
        self.load.note_press()
        if task := asyncio.current_task():
            self.watch(task)  # shutting down waits for it
        if self._stopping:
            restarting = tr("I'm restarting, and every game is saved. Try again in a moment.")
            await Press(interaction).reply(restarting)
            return False
        if self._syncing.is_stray(interaction):
            self.spawn(self._syncing.withdraw(guild_id))
        stamp = stamp_of(interaction.id)
        if self.hears(guild_id):
            self._clock.observe(stamp)
        await self._shards.heard(guild_id, channel_id, stamp)
        return True

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.shard_count or 1)

    def hears(self, guild_id: int) -> bool:
        return self.shard_of(guild_id) in self.shards_up and not self._stopping

    async def on_ready(self) -> None:
        await self.languages.keep_older_servers_english([guild.id for guild in self.guilds])

    async def on_shard_connect(self, shard_id: int) -> None:
        await self._shards.connected(shard_id, resumed=False)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self._shards.connected(shard_id, resumed=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if not self._stopping:
            self._shards.disconnected(shard_id, self._clock.unstamped(self.now()).stamp)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for session in self.sessions.live:
            if session.place.guild_id == guild.id:
                await session.abandon(Closed.NO_ACCESS)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_gone(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_gone(event.thread_id)

    async def _channel_gone(self, channel_id: int) -> None:
        if session := self.sessions.in_channel(channel_id):
            await session.abandon(Closed.CHANNEL_GONE)
