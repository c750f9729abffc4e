"""/night start, standings and end, and the end that comes by itself."""

import logging

from discord import Interaction, app_commands
from discord.ext import commands

from bot.games.play import Refusal, Seat
from bot.language import speaking
from bot.services.standings import nights
from bot.storage import nights as stored
from bot.storage.nights import Night
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.text import plain
from cogs.common.shell.access import check_allowed
from cogs.common.wire.failures import FAILURES, is_refused
from cogs.night import views

log = logging.getLogger(__name__)

CHECK_SECONDS = 60


def _home(press: Press) -> int:
    """A night belongs to a channel, whichever of its threads a command is typed in."""
    return press.parent_id or press.channel_id


class NightCog(commands.GroupCog, name="night", description="One table for an evening's games"):
    def __init__(self, bot: Tailgate) -> None:
        self.bot, self.db = bot, bot.db
        bot.every(CHECK_SECONDS, self._end_overdue)

    @app_commands.command(description="Add up every game here tonight, and name a champion")
    @app_commands.describe(name="What to call it, such as Friday Night Lights")
    async def start(
        self, interaction: Interaction, name: app_commands.Range[str, 1, 50] | None = None
    ) -> None:
        press = Press.of(interaction)
        press.public = True
        await check_allowed(self.db, press)
        opener, title, now = Seat(press.user_id, press.name), plain(name or ""), self.bot.now()
        night = await nights.start(
            self.db, press.guild_id, _home(press), press.channel_id, opener, title, now
        )
        with press.in_public():
            screen = views.opened(night, self.bot.games)
        await press.reply(screen, private=False)

    @app_commands.command(description="See tonight's table")
    async def standings(self, interaction: Interaction) -> None:
        press = Press.of(interaction)
        press.public = True
        night = await nights.latest(self.db, press.guild_id, _home(press), self.bot.now())
        if night is None:
            raise Refusal("night.none")
        table = await nights.table(self.db, night)
        with press.in_public():
            screen = views.standings(table, press.user_id)
        await press.reply(screen, private=False)

    @app_commands.command(description="End the game night, and name its champion")
    async def end(self, interaction: Interaction) -> None:
        press = Press.of(interaction)
        press.public = True
        night = await nights.end(
            self.db, press.guild_id, _home(press), press.user_id, press.is_moderator, self.bot.now()
        )
        table = await nights.table(self.db, night)
        with press.in_public():
            screen = views.ended(table, pictures=press.bot_can.attach_files)
        await press.reply(screen, private=False)

    @on_press("table")
    async def on_table(self, press: Press, night_id: str, page: str = "") -> None:
        """In private. Without a page, it opens at the asker's own row."""
        night = await stored.find(self.db, press.guild_id, int(night_id))
        if night is None:
            raise Refusal("night.none")
        table = await nights.table(self.db, night)
        screen = views.whole_table(table, press.user_id, int(page) if page else None)
        await (press.update(screen) if press.on_private else press.reply(screen))

    async def _end_overdue(self) -> None:
        now = self.bot.now()
        for due in await stored.to_announce(self.db, now):
            await nights.latest(self.db, due.guild_id, due.channel_id, now)
            if self.bot.hears(due.guild_id) and await self._announce(due._replace(ended=True)):
                await stored.mark_announced(self.db, due.id)

    async def _announce(self, night: Night) -> bool:
        """False if it is worth another try. A night with no game in it ends quietly."""
        table = await nights.table(self.db, night)
        if not table.rows:
            return True
        guild = self.bot.get_guild(night.guild_id)
        channel = guild.get_channel(night.channel_id) if guild else None
        pictures = bool(guild and channel and channel.permissions_for(guild.me).attach_files)
        with speaking(self.bot.languages.of_server(night.guild_id)):
            screen = views.ended(table, pictures=pictures)
        # The thread in which it was opened may have gone.
        for channel_id in dict.fromkeys((night.opened_in, night.channel_id)):
            try:
                await self.bot.messenger.post(channel_id, screen, f"night {night.id}")
            except FAILURES as error:
                log.warning("Couldn't announce the end of game night %d: %r", night.id, error)
                if not is_refused(error):
                    return False
            else:
                break
        return True
