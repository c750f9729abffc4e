"""Choosing the server's time zone: by name, or by the time that it is there and the country."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bot import language
from bot.games.play import Refusal
from bot.language import tr
from bot.services.standings import admin, time_zones
from bot.services.standings.time_zones import time_zone_label
from bot.storage import server_settings
from cogs.common.client import Tailgate
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.forms import form, text_field
from cogs.common.screens.screen import GREEN, Option, Part, Screen, box, lines, option, row
from cogs.common.screens.text import safe
from cogs.common.shell.panel import Panel
from cogs.settings.panel import back


def _clock(local: datetime) -> str:
    if (code := language.current()) != language.ENGLISH:
        return format_datetime(local, "EEE HH:mm", locale=language.locale(code))
    return (
        f"{local:%a %H:%M} ({local.hour % 12 or 12}:{local:%M} {'am' if local.hour < 12 else 'pm'})"
    )


def _menus(press: Press, verb: str, options: Sequence[Option]) -> list[Part | None]:
    """As many as the options need, each named after its first and last."""
    runs = [options[at : at + 25] for at in range(0, len(options), 25)]
    return [press.controls.menu(_span(run), run, verb, number) for number, run in enumerate(runs)]


def _span(run: Sequence[Option]) -> str:
    first, last = (it.label.split(" (")[0] for it in (run[0], run[-1]))
    # Translators: the first and last of a menu's times or countries.
    return first if first == last else tr("{first} to {last}", first=first, last=last)


class TimeZonePicker(Panel):
    """Nothing is saved until the admin has seen the time that it gives."""

    area = "settings"

    def __init__(self, bot: Tailgate, saved: Callable[[Press], Awaitable[None]]) -> None:
        super().__init__(bot)
        self._saved = saved

    @on_press("zone")
    async def on_zone(self, press: Press) -> None:
        settings = await server_settings.load(self.db, press.guild_id)
        field = text_field(
            "zone",
            tr("Time zone"),
            about=tr(
                "A city, a country, Eastern Time or UTC-5. Leave it empty to pick by the time."
            ),
            placeholder=time_zone_label(settings.time_zone),
            longest=60,
            required=False,
        )
        await press.form(
            form(press.controls.id("set_zone"), tr("When days and weeks start"), field)
        )

    @on_press("set_zone")
    async def on_typed(self, press: Press) -> None:
        typed = press.fields["zone"]
        try:
            zone = time_zones.find_time_zone(typed)
        except Refusal:
            await self.on_times(press, typed)
        else:
            await self.on_check(press, zone)

    @on_press("zone_times")
    async def on_times(self, press: Press, typed: str = "") -> None:
        now = datetime.fromtimestamp(self.bot.now(), UTC)
        times = [
            option(_clock(now + timedelta(minutes=offset)), offset)
            for offset in time_zones.by_offset(self.bot.now())
        ]
        near = [
            press.controls.button(time_zone_label(zone), "zone_check", zone)
            for zone in time_zones.spelled_like(typed)
        ]
        unknown = safe(typed) and tr(
            "I don't know “{zone}”, but the time there will find it.", zone=safe(typed)
        )
        await press.update(
            Screen(
                box(
                    lines("## " + tr("What time is it there now?"), unknown),
                    *_menus(press, "zone_time", times),
                    tr("Or did you mean:") if near else None,
                    row(*near),
                    row(back(press.controls)),
                )
            )
        )

    @on_press("zone_time")
    async def on_time(self, press: Press, menu: str) -> None:
        places = time_zones.by_offset(self.bot.now()).get(int(press.values[0]), [])
        options = [
            option(
                it.country, it.zone, " · ".join(filter(None, (time_zone_label(it.zone), it.about)))
            )
            for it in places
        ]
        await press.update(
            Screen(
                box(
                    "## " + tr("In which country?\nThat tells me when its clocks change."),
                    *_menus(press, "zone_place", options),
                    row(press.controls.button(tr("Back"), "zone_times")),
                )
            )
        )

    @on_press("zone_place")
    async def on_place(self, press: Press, menu: str) -> None:
        await self.on_check(press, press.values[0])

    @on_press("zone_check")
    async def on_check(self, press: Press, zone: str) -> None:
        local = datetime.fromtimestamp(self.bot.now(), ZoneInfo(zone))
        buttons = row(
            press.controls.button(tr("Save"), "zone_save", zone, style=GREEN),
            press.controls.button(tr("Wrong time"), "zone_times"),
            back(press.controls),
        )
        text = lines(
            f"## {time_zone_label(zone)}", tr("It's **{time}** there now.", time=_clock(local))
        )
        await press.update(Screen(box(text, buttons)))

    @on_press("zone_save")
    async def on_save(self, press: Press, zone: str) -> None:
        await admin.set_time_zone(self.db, press.guild_id, zone)
        await self._saved(press)
