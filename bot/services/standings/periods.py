"""The names under which boards are stored. A new season starts its weeks and months afresh."""

from datetime import datetime, timedelta
from enum import StrEnum
from zoneinfo import ZoneInfo


class Period(StrEnum):
    WEEK = "week"
    MONTH = "month"
    SEASON = "season"
    ALL = "all"


def season_board(season: int) -> str:
    return f"season {season}"


def board(period: Period, season: int, at: float, time_zone: str) -> str:
    """The board of that period on which a game ending `at` counts. Weeks begin on Monday."""
    if period is Period.ALL:
        return "all time"
    if period is Period.SEASON:
        return season_board(season)
    day = datetime.fromtimestamp(at, ZoneInfo(time_zone)).date()
    first = day - timedelta(day.weekday()) if period is Period.WEEK else day.replace(day=1)
    return f"{season_board(season)}, {period} of {first}"
