"""What an admin can do to the standings. All but a new season leave a recount due."""

import re
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from bot.games.play import Refusal
from bot.storage import ladders, matches, members, seasons, server_settings
from bot.storage.database import Database

NO_SUCH_GAME = "That game is not in this server's books."


async def set_voided(db: Database, guild_id: int, match_id: int, voided: bool) -> None:
    async with db.transaction() as tx:
        game = await matches.set_voided(tx, guild_id, match_id, voided)
        if game is None:
            raise Refusal("no_match", NO_SUCH_GAME)
        await ladders.ask_for_recount(tx, guild_id, game)


async def set_excluded(
    db: Database, guild_id: int, user_id: int, excluded: bool, name: str | None = None
) -> None:
    """Given a name, this also takes someone who has not played yet."""
    async with db.transaction() as tx:
        member = await members.find(tx, guild_id, user_id)
        if member is None and excluded and name:
            member = (await members.enrol(tx, guild_id, {user_id: name}))[user_id]
        if member is None or member.excluded == excluded:
            return
        await members.set_excluded(tx, member.id, excluded)
        await ladders.drop_member(tx, member.id)
        await ladders.ask_for_recount(tx, guild_id)


async def start_season(db: Database, guild_id: int, number: int, now: float) -> None:
    """Takes the number that the admin agreed to, so that a second press starts nothing."""
    async with db.transaction() as tx:
        if await seasons.current(tx, guild_id) + 1 != number:
            raise Refusal("season_started", f"Season {number} has already started.")
        await seasons.add(tx, guild_id, number, now)


async def set_time_zone(db: Database, guild_id: int, typed: str) -> None:
    time_zone = find_time_zone(typed)
    async with db.transaction() as tx:
        if time_zone != (await server_settings.load(tx, guild_id)).time_zone:
            await server_settings.change(tx, guild_id, time_zone=time_zone)
            await ladders.ask_for_recount(tx, guild_id)


def find_time_zone(typed: str) -> str:
    """By its full name or its city, in any case, or as a whole-hour offset such as UTC-5."""
    key = _key(typed)
    if offset := re.fullmatch(r"(?:utc|gmt)?_?([+-])_?0?(\d\d?)(?::?00)?", key):
        # The Etc zones' signs are the reverse of everyone else's.
        key = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"
    zones = _time_zones()
    if key in zones:
        return zones[key]
    near = dict.fromkeys(zones[name] for name in get_close_matches(key, zones, cutoff=0.75))
    hint = f"Did you mean `{'` or `'.join(near)}`?" if near else "Try the nearest large city."
    raise Refusal(
        "unknown_time_zone",
        f"I don't know that time zone. {hint} A name looks like `America/Chicago` or `London`.",
    )


def time_zone_label(time_zone: str) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", time_zone):
        return f"UTC{-int(offset[1]):+d}"
    return time_zone.replace("_", " ")


def _key(name: str) -> str:
    return "_".join(name.casefold().replace("−", "-").split())


@cache
def _time_zones() -> dict[str, str]:
    names = (files("tzdata") / "zones").read_text("utf-8").split()
    places = [name for name in names if not name.startswith("Etc/")]
    zones = {_key(name.rpartition("/")[2]): name for name in places}
    zones |= {_key(name): name for name in names}
    # People who type these mean their region's clock, summer time and all.
    for region in ("Eastern", "Central", "Mountain", "Pacific"):
        letter = region[0].lower()
        for alias in (region.lower(), f"{letter}t", f"{letter}st", f"{letter}dt"):
            zones[alias] = f"US/{region}"
    return zones
