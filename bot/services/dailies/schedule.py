"""What the clock brings: each server's post at its hour, and the end of a day."""

from typing import Literal, NamedTuple

from bot.services import days
from bot.storage import dailies, server_settings
from bot.storage.database import Database, Reader
from bot.storage.server_settings import ServerSettings


class DuePost(NamedTuple):
    guild_id: int
    channel_id: int
    day: int


def _day_to_post(settings: ServerSettings, now: float) -> int | None:
    """From the hour until midnight, so an hour that summer time skips still gets its post."""
    if settings.daily_channel is None or settings.daily_hour is None:
        return None
    here = days.local(now, settings.time_zone)
    return here.toordinal() if here.hour >= settings.daily_hour else None


async def servers_to_post(db: Reader, now: float) -> list[int]:
    everyone = await server_settings.load_all(db, "daily_channel", "daily_hour", "time_zone")
    done = await dailies.settled_since(db, days.local(now, "UTC").toordinal() - 1)
    wanted = ((guild_id, _day_to_post(its, now)) for guild_id, its in everyone.items())
    return [guild_id for guild_id, day in wanted if day and (guild_id, day) not in done]


async def due_post(db: Reader, guild_id: int, now: float) -> DuePost | None:
    """None too while the date is behind a day that has begun, whose hour has yet to come."""
    settings = await server_settings.load(db, guild_id)
    day = _day_to_post(settings, now)
    if day and settings.daily_channel and day == (await days.today(db, guild_id, now)).number:
        return DuePost(guild_id, settings.daily_channel, day)
    return None


async def turn_off(db: Database, post: DuePost, why: Literal["gone", "forbidden"]) -> None:
    """The post wasn't made, so it may still go to a channel that is chosen later today."""
    async with db.transaction() as tx:
        await dailies.drop_posting(tx, post.guild_id, post.day)
        if (await server_settings.load(tx, post.guild_id)).daily_channel == post.channel_id:
            await server_settings.change(
                tx, post.guild_id, daily_channel=None, daily_trouble=(why, post.channel_id)
            )


async def release_questions(db: Database, now: float) -> None:
    """Gives a daily's question back to the other games once its day is over (P5)."""
    zones, over = await server_settings.load_all(db, "time_zone"), {}
    for guild_id, first in (await dailies.first_held_days(db)).items():
        if first < (today := days.local(now, zones[guild_id].time_zone).toordinal()):
            over[guild_id] = today
    if over:
        await dailies.release(db, over)
