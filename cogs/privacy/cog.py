"""/privacy."""

import gzip
import logging
import sqlite3

from discord import Interaction, app_commands
from discord.ext import commands

from bot.games.play import Refusal
from bot.language import mark, tr
from bot.services.extras import Extras
from bot.services.privacy import people
from bot.services.privacy.departures import KEEP_DAYS
from bot.sessions.manager import ENDED_GAMES_KEPT
from bot.storage.erasing import Eraser
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.controls import Controls
from cogs.common.screens.screen import RED, Screen, Upload, box, download, lines, row

log = logging.getLogger(__name__)

FILE_NAME = "tailgate-data.json"


def _stored(extras: Extras) -> str:
    return lines(
        "## 🔒 " + tr("What Tailgate stores"),
        tr("**About you**, in each server where you play:"),
        "- " + tr("Your Discord id and display name."),
        "- " + tr("Your results, ratings and records."),
        "- "
        + tr(
            "Your seat and moves in a game, until {days} days after it ends.",
            days=ENDED_GAMES_KEPT // 86400,
        ),
        "- " + tr("Feud guesses that you appeal, until an admin decides."),
        "- " + tr("Your survey responses, until the survey closes. Nobody else can see them."),
        *(f"- {tr(it.stored, title=tr(it.title))}" for it in extras.values() if it.stored),
    )


def _stored_for_servers() -> str:
    return lines(
        tr(
            "**About a server**: its settings, packs, surveys, cards and leaderboards. "
            "All of it is deleted {days} days after the bot is removed.",
            days=KEEP_DAYS,
        ),
        "-# " + tr("Tailgate doesn't read chat. Everything stays with whoever runs this bot."),
    )


def _warning() -> str:
    return lines(
        "## " + tr("Delete your data in every server?"),
        "- "
        + tr("Your results, ratings, records, streaks, appeals and survey responses go for good."),
        "- " + tr("You leave any game that you are in now."),
        "- "
        + tr("Other players keep their results, and messages already posted stay as they are."),
    )


FINAL = mark("**This can't be undone.** If you want a copy, go back and download it first.")
DELETED = mark("✅ Your data is deleted. If you play again, you start afresh.")
NOT_YET_ERASED = mark(
    "⏳ Your data is out of every game and list, but the database is busy, so "
    "traces of it are still on disk. I'll erase them as soon as it is free: "
    "usually in minutes, and even if I restart. You needn't do anything more."
)


def _overview(to: Controls, extras: Extras) -> Screen:
    buttons = row(
        to.button(tr("Download my data"), "download"),
        to.button(tr("Delete my data"), "confirm", style=RED),
    )
    return Screen(box(_stored(extras), _stored_for_servers(), buttons))


def _controls(press: Press) -> Controls:
    """Tied to the person's id alone: no permission has any bearing on them."""
    return Controls("privacy", owner=str(press.user_id))


class PrivacyCog(commands.Cog):
    def __init__(self, bot: Tailgate) -> None:
        self.bot, self._eraser = bot, Eraser(bot.db)
        bot.every(60, self._erase)

    async def _erase(self) -> bool:
        return await self._eraser.erase(self.bot.now(), quiet=not self.bot.sessions.live)

    @app_commands.command(description="See what is stored about you, download it or delete it")
    async def privacy(self, interaction: Interaction) -> None:
        await self.on_overview(Press.of(interaction))

    @on_press("privacy:overview")
    async def on_overview(self, press: Press) -> None:
        await press.update(_overview(_controls(press), self.bot.extras))

    @on_press("privacy:download")
    async def on_download(self, press: Press) -> None:
        await press.take_heavy_turn()
        data = await people.export(self.bot.db, press.user_id, self.bot.extras.values())
        upload = Upload(FILE_NAME, data)
        if len(data) > press.interaction.filesize_limit:
            upload = Upload(f"{FILE_NAME}.gz", lambda: gzip.compress(data))
        note = tr("Here is your data, from every server.")
        await press.reply(Screen(note, download(upload)))

    @on_press("privacy:confirm")
    async def on_confirm(self, press: Press) -> None:
        to = _controls(press)
        buttons = row(
            to.button(tr("Delete everything"), "delete", style=RED),
            to.button(tr("Go back"), "overview"),
        )
        await press.update(Screen(box(_warning(), tr(FINAL), buttons)))

    @on_press("privacy:delete")
    async def on_delete(self, press: Press) -> None:
        bot = self.bot
        try:
            await people.forget(bot.db, bot.sessions, press.user_id, bot.extras.values(), bot.now())
        except sqlite3.OperationalError as error:
            # The usual apology says that nothing changed, but some of it may have gone.
            log.error("The database failed during a deletion: %s", error)
            again = tr("Sorry, I couldn't finish. Press **Delete everything** again in a moment.")
            raise Refusal("unfinished", again) from error
        await press.update(tr(DELETED if await self._erase() else NOT_YET_ERASED))
