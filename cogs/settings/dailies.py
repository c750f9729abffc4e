"""The dailies' panel in /settings: the daily post, and the question after the daily Feud."""

from discord import ChannelType

from bot.games.play import Refusal
from bot.language import mark, tr, trn
from bot.services.standings.time_zones import time_zone_label
from bot.services.surveys import daily_question, our_answers
from bot.services.surveys.responses import DAILY_RESPONDENTS
from bot.storage import server_settings
from bot.storage.server_settings import ServerSettings
from bot.storage.surveys import Stage, Survey
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.controls import Controls
from cogs.common.screens.screen import Screen, box, channel_select, divider, lines, option, row
from cogs.common.shell.panel import Panel
from cogs.settings.panel import back, daily_trouble

_CHANNEL_KINDS = (ChannelType.text.value, ChannelType.news.value)
_SURVEY = {
    "off": (mark("Don't ask"), ""),
    "review": (mark("Ask, and wait for my review"), mark("Each board waits in /survey review")),
    "unread": (mark("Ask, and publish unread"), mark("Members' words reach the board unchecked")),
}


def _post_status(settings: ServerSettings) -> str:
    channel, hour = settings.daily_channel, settings.daily_hour
    if channel is None:
        return daily_trouble(settings) or tr("**Off.** Choose a channel and an hour to turn it on.")
    if hour is None:
        return tr("**Off** until you choose an hour too.")
    return tr(
        "**On:** in <#{channel}> at {hour:02}:00, {zone}.\n-# If that hour has passed "
        "and today has had no post, it comes within a minute or two.",
        channel=channel,
        hour=hour,
        zone=time_zone_label(settings.time_zone),
    )


def _survey_status(surveys: list[Survey]) -> str | None:
    waiting = sum(survey.stage is Stage.CLOSED for survey in surveys)
    if not waiting:
        return None
    status = trn(
        "{count} board to publish or discard, in `/survey review`.",
        "{count} boards to publish or discard, in `/survey review`.",
        waiting,
    )
    if waiting >= daily_question.MOST_WAITING:
        status += " " + tr("No more is asked until you do.")
    return f"📋 {status}"


def _panel(settings: ServerSettings, surveys: list[Survey], pack: str, to: Controls) -> Screen:
    chosen = [settings.daily_channel] if settings.daily_channel else []
    hours = (option(f"{n:02}:00", n, chosen=n == settings.daily_hour) for n in range(24))
    ways = (
        option(tr(label), way, tr(about), chosen=way == settings.daily_survey)
        for way, (label, about) in _SURVEY.items()
    )
    stoppable = chosen or settings.daily_trouble
    return Screen(
        box(
            lines("## ☀️ " + tr("Dailies"), "-# " + tr("Changes save at once.")),
            lines(
                tr("**Daily post**"),
                tr("Yesterday's board and winners, with buttons to play today's."),
            ),
            _post_status(settings),
            row(
                channel_select(
                    to.id("daily_channel"), tr("Channel"), chosen, _CHANNEL_KINDS, most=1
                )
            ),
            to.menu(tr("Hour"), hours, "daily_hour"),
            row(to.button(tr("Turn the post off"), "daily_off")) if stoppable else None,
            divider(),
            lines(
                tr("**Tomorrow's survey**"),
                tr(
                    "One more question after `/feud daily`. Once {people} people have answered, "
                    "or after {days} days, their answers become a daily, and join the pack "
                    "**{pack}**.",
                    people=DAILY_RESPONDENTS,
                    days=daily_question.OPEN_DAYS,
                    pack=pack,
                ),
                _survey_status(surveys),
            ),
            to.menu(tr("Tomorrow's survey"), ways, "daily_survey"),
            row(back(to)),
        )
    )


class DailySettings(Panel):
    area = "settings"

    @on_press("dailies")
    async def on_dailies(self, press: Press) -> None:
        settings = await server_settings.load(self.db, press.guild_id)
        surveys = await daily_question.unfinished(self.db, press.guild_id)
        with press.in_public():
            pack = await our_answers.name(self.db, press.guild_id)
        await press.update(_panel(settings, surveys, pack, press.controls))

    async def _change(self, press: Press, **changes: object) -> None:
        await server_settings.change(self.db, press.guild_id, **changes)
        await self.on_dailies(press)

    @on_press("daily_channel")
    async def on_channel(self, press: Press) -> None:
        chosen, guild = next(map(int, press.values), None), press.interaction.guild
        channel = guild.get_channel(chosen) if guild and chosen else None
        if channel and not channel.permissions_for(channel.guild.me).send_messages:
            await self.on_dailies(press)  # or the menu would go on showing it as chosen
            raise Refusal(
                "no_permission",
                tr(
                    "I need **View Channel** and **Send Messages** in <#{channel}>. Allow those, "
                    "or choose another channel.",
                    channel=channel.id,
                ),
            )
        await self._change(press, daily_channel=chosen, daily_trouble=None)

    @on_press("daily_hour")
    async def on_hour(self, press: Press) -> None:
        await self._change(press, daily_hour=int(press.values[0]))

    @on_press("daily_off")
    async def on_off(self, press: Press) -> None:
        await self._change(press, daily_channel=None, daily_trouble=None)

    @on_press("daily_survey")
    async def on_survey(self, press: Press) -> None:
        await self._change(press, daily_survey=press.values[0])
