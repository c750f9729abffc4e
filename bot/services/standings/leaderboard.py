"""One page of a leaderboard, as one member sees it."""

import sqlite3
from math import ceil
from typing import NamedTuple

from bot.games.play import Refusal
from bot.services.standings import periods
from bot.services.standings.periods import Period
from bot.storage import leaderboards, members, seasons, server_settings
from bot.storage.database import Reader
from bot.storage.leaderboards import Board, Order

PAGE_SIZE = 10


class Query(NamedTuple):
    game: str
    period: Period = Period.SEASON
    by: Order = "wins"
    page: int = 0
    season: int | None = None  # with Period.SEASON, an earlier one


class Row(NamedTuple):
    rank: int  # shared by those who are level
    user_id: int
    name: str
    games: int
    wins: int
    rating: int


class Page(NamedTuple):
    query: Query  # with its page brought within range
    rows: list[Row]
    own: Row | None
    excluded: bool  # the viewer is
    players: int
    pages: int
    latest_season: int
    time_zone: str
    recounting: bool


async def page(db: Reader, guild_id: int, viewer: int, query: Query, now: float) -> Page:
    latest = await seasons.current(db, guild_id)
    if query.season is not None and not 1 <= query.season <= latest:
        raise Refusal("no_season", f"There is no season {query.season}. This is season {latest}.")
    time_zone = (await server_settings.load(db, guild_id)).time_zone
    name = periods.board(query.period, query.season or latest, now, time_zone)
    board = Board(guild_id, query.game, name)
    players = await leaderboards.size(db, board)
    pages = max(1, ceil(players / PAGE_SIZE))
    query = query._replace(page=min(max(query.page, 0), pages - 1))
    member = await members.find(db, guild_id, viewer)
    own = await leaderboards.row_of(db, board, member.id) if member else None
    return Page(
        query=query,
        rows=await _rows(db, board, query),
        own=await ranked(db, board, query.by, own) if own else None,
        excluded=bool(member and member.excluded),
        players=players,
        pages=pages,
        latest_season=latest,
        time_zone=time_zone,
        recounting=query.game in await leaderboards.recounting(db, guild_id),
    )


async def ranked(db: Reader, board: Board, by: Order, row: sqlite3.Row) -> Row:
    return Row(await leaderboards.rank_of(db, board, by, row[by]), *row[:5])


async def _rows(db: Reader, board: Board, query: Query) -> list[Row]:
    offset = query.page * PAGE_SIZE
    found = await leaderboards.rows(db, board, query.by, offset, PAGE_SIZE)
    if not found:
        return []
    # Only the first row can be level with rows on earlier pages.
    top = found[0][query.by]
    ranks = {top: await leaderboards.rank_of(db, board, query.by, top)}
    return [
        Row(ranks.setdefault(row[query.by], position), *row)
        for position, row in enumerate(found, offset + 1)
    ]
