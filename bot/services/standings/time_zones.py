"""Time zones as people type and read them."""

import re
from difflib import get_close_matches
from functools import cache
from importlib.resources import files

from bot.games.play import Refusal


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
