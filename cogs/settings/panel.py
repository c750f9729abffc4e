"""The settings panel."""

from typing import NamedTuple

from discord import ChannelType

from bot import language
from bot.language import mark, tr, trc
from bot.services.standings.time_zones import time_zone_label
from bot.sessions.declaration import Choice, Default
from bot.storage.server_settings import ServerSettings
from cogs.common.screens.controls import Controls
from cogs.common.screens.screen import (
    RED,
    Part,
    Screen,
    box,
    channel_select,
    divider,
    lines,
    option,
    row,
    section,
)

RECOMPUTING = mark("Ratings are being recomputed.")

_CHANNEL_KINDS = (
    ChannelType.text,
    ChannelType.news,
    ChannelType.forum,
    ChannelType.voice,
    ChannelType.stage_voice,
)


class Panel(NamedTuple):
    settings: ServerSettings
    channels: list[int]  # those of the settings' that still exist
    defaults: list[tuple[Default, list[Choice]]]
    language: str
    season: int
    season_began: float | None


def back(to: Controls) -> Part:
    return to.button(tr("Back"), "panel")


def option_value(choice: Choice) -> str:
    return choice.value if isinstance(choice.value, str) else "on" if choice.value else "off"


def panel(shown: Panel, to: Controls, notice: str) -> Screen:
    settings = shown.settings

    def menu(default: Default, on_offer: list[Choice]) -> Part | None:
        chosen = default.chosen(on_offer, settings.defaults)
        options = (
            option(
                f"{tr(default.title)}: {tr(it.label)}",
                option_value(it),
                tr(it.about),
                chosen=it is chosen,
            )
            for it in on_offer
        )
        return to.menu(tr(default.title), options, "choose", default.key)

    languages = (
        option(
            tr("Language: {language}", language=language.own_name(code)),
            code,
            chosen=code == shown.language,
        )
        for code in language.available()
    )
    kinds = [kind.value for kind in _CHANNEL_KINDS]
    season = tr("Season {number}", number=shown.season)
    if shown.season_began:
        began = f"<t:{shown.season_began:.0f}:D>"
        season = tr("Season {number}, since {date}", number=shown.season, date=began)
    return Screen(
        box(
            lines(
                "## ⚙️ " + tr("Server settings"),
                f"✅ {notice}" if notice else "-# " + tr("Changes save at once."),
            ),
            to.menu(tr("Language"), languages, "language"),
            lines(tr("**Channels**"), _where(shown)),
            row(channel_select(to.id("channels"), tr("Only in…"), shown.channels, kinds)),
            row(to.button(tr("Allow any channel"), "anywhere")) if settings.channels else None,
            divider(),
            tr("**Defaults**\nFor a game whose starter doesn't choose."),
            *(menu(*default) for default in shown.defaults),
            divider(),
            section(_dailies(settings), to.button(tr("Dailies"), "dailies")),
            lines(
                tr("**Leaderboards**"),
                tr(
                    "Time zone for days, weeks and months: {zone}",
                    zone=time_zone_label(settings.time_zone),
                ),
                season,
            ),
            row(
                to.button(tr("Time zone"), "zone"),
                to.button(tr("New season"), "season"),
            ),
            row(
                to.button(tr("Void a game"), "games", 0, 0),
                to.button(tr("Exclude a member"), "exclusions"),
            ),
        )
    )


def _dailies(settings: ServerSettings) -> str:
    channel, hour = settings.daily_channel, settings.daily_hour
    post = (
        trc("the daily post is", "Off")
        if channel is None or hour is None
        else tr("In <#{channel}> at {hour:02}:00", channel=channel, hour=hour)
    )
    return lines(tr("**Daily post**"), daily_trouble(settings) or post)


def daily_trouble(settings: ServerSettings) -> str | None:
    if settings.daily_trouble is None:
        return None
    why, channel = settings.daily_trouble
    if why == "gone":
        return "⚠️ " + tr("Turned off, because its channel was deleted. Choose another.")
    return "⚠️ " + tr(
        "Turned off, because I wasn't allowed to post in <#{channel}>. Give me View "
        "Channel and Send Messages there, then choose it again.",
        channel=channel,
    )


def _where(shown: Panel) -> str:
    if not shown.settings.channels:
        return tr("Games can start in any channel.")
    if not shown.channels:
        return "⚠️ " + tr("The chosen channels have been deleted, so games can't start anywhere.")
    channels = " ".join(f"<#{channel}>" for channel in shown.channels)
    return tr("Games start only in {channels} and threads there.", channels=channels)


def new_season(number: int, to: Controls) -> Screen:
    return Screen(
        box(
            "## " + tr("Start season {number}?", number=number),
            lines(
                "- " + tr("Everyone starts again with no wins and a new rating, in every game."),
                "- "
                + tr(
                    "Season {number} stays in `/leaderboard`, as it stands now.", number=number - 1
                ),
                "- " + tr("The all-time board, stats and records carry on."),
                "- " + tr("This can't be undone."),
            ),
            row(
                to.button(
                    tr("Start season {number}", number=number), "start_season", number, style=RED
                ),
                back(to),
            ),
        )
    )
