"""One member's own history in one game: all that was not voided, computers or not."""

from typing import NamedTuple

from bot.storage.database import Reader

_PLAYED = (
    "results r CROSS JOIN matches m"
    " ON r.member_id = ?1 AND m.id = r.match_id AND m.game = ?2 AND NOT m.voided"
)


class Totals(NamedTuple):
    games: int
    wins: int
    with_computers: int
    left: int


class Streaks(NamedTuple):
    current: int
    best: int


class FeatTotals(NamedTuple):
    total: float
    least: float
    most: float


class HeadToHead(NamedTuple):
    ahead: int
    behind: int
    level: int
    teammates: int


async def totals(db: Reader, member_id: int, game: str) -> Totals:
    (row,) = await db.rows(
        f"SELECT count(*), total(won), total(computers), total(left_early) FROM {_PLAYED}",
        (member_id, game),
    )
    return Totals(*map(int, row))


async def streaks(db: Reader, member_id: int, game: str) -> Streaks:
    # The wins of one streak all come after the same number of losses.
    (row,) = await db.rows(
        f"WITH games AS (SELECT won, sum(NOT won) OVER (ORDER BY match_id) losses FROM {_PLAYED}),"
        " runs AS (SELECT losses, sum(won) wins FROM games GROUP BY losses)"
        " SELECT (SELECT wins FROM runs ORDER BY losses DESC LIMIT 1), max(wins) FROM runs",
        (member_id, game),
    )
    return Streaks(*(wins or 0 for wins in row))


async def feats(db: Reader, member_id: int, game: str) -> dict[str, FeatTotals]:
    rows = await db.rows(
        f"SELECT key, total(value), min(value), max(value) FROM {_PLAYED}"
        " CROSS JOIN json_each(r.feats) GROUP BY key",
        (member_id, game),
    )
    return {row["key"]: FeatTotals(*row[1:]) for row in rows}


async def head_to_head(db: Reader, member_id: int, game: str, other_id: int) -> HeadToHead:
    """How often the member finished ahead of the other, behind, level, or on the same team."""
    (row,) = await db.rows(
        "SELECT total(rivals AND lead > 0), total(rivals AND lead < 0),"
        " total(rivals AND lead = 0), total(NOT rivals) FROM"
        " (SELECT o.place - r.place lead, coalesce(r.team != o.team, true) rivals"
        f" FROM {_PLAYED} CROSS JOIN results o ON o.match_id = m.id AND o.member_id = ?3)",
        (member_id, game, other_id),
    )
    return HeadToHead(*map(int, row))
