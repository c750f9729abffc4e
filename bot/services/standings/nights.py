"""Opens and ends a game night, and keeps its table.

The table is worked out from the scores each time, so voiding and exclusions show at once. A night
that is over goes in the books as an unrated game, which gives it /leaderboard and /stats.
"""

from collections.abc import Iterable
from typing import NamedTuple

from bot.games import night as rules
from bot.games.night import Standing
from bot.games.play import Outcome, Refusal, Result, Seat
from bot.language import mark
from bot.services.standings import results
from bot.sessions.declaration import Declaration, Seating
from bot.sessions.driver import Place
from bot.sessions.room import Headline
from bot.storage import ladders, matches, members
from bot.storage import nights as stored
from bot.storage.database import Database, Reader, Transaction
from bot.storage.nights import Night

NIGHT = Declaration(
    "night",
    mark("Game nights"),
    "night start",
    "🌙",
    seating=Seating.OPEN,
    rated=False,
    unit="night",
)

_FEW = 8  # after a game of so few, everyone's move is news


class Table(NamedTuple):
    night: Night
    rows: list[Standing]
    games: int


async def table(db: Reader, night: Night) -> Table:
    scores, games = await stored.scores(db, night)
    return Table(night, rules.table(scores), games)


async def start(
    db: Database,
    guild_id: int,
    channel_id: int,
    opened_in: int,
    opener: Seat,
    name: str,
    now: float,
) -> Night:
    async with db.transaction() as tx:
        night = await _latest(tx, guild_id, channel_id, now)
        if night and not night.ended:
            raise Refusal("night.already_on", channel=channel_id)
        member = (await members.enrol(tx, guild_id, {opener.id: opener.name}))[opener.id]
        ends_at = now + rules.HOURS * 3600
        await stored.add(tx, guild_id, channel_id, opened_in, member.id, name, ends_at)
        night = await stored.latest(tx, guild_id, channel_id)
    assert night is not None
    return night


async def end(
    db: Database, guild_id: int, channel_id: int, by: int, moderator: bool, now: float
) -> Night:
    """The caller announces it."""
    async with db.transaction() as tx:
        night = await stored.latest(tx, guild_id, channel_id)
        if night is None or night.ended:
            raise Refusal("night.none")
        if by != night.opener and not moderator:
            raise Refusal("night.not_opener", opener=night.opener)
        await stored.mark_announced(tx, night.id)
        return await _end(tx, night, now)


async def latest(db: Database, guild_id: int, channel_id: int, now: float) -> Night | None:
    """A channel's night, on or over."""
    async with db.transaction() as tx:
        return await _latest(tx, guild_id, channel_id, now)


async def _latest(tx: Transaction, guild_id: int, channel_id: int, now: float) -> Night | None:
    night = await stored.latest(tx, guild_id, channel_id)
    if night and not night.ended and night.ends_at <= now:
        return await _end(tx, night, now)
    return night


async def _end(tx: Transaction, night: Night, now: float) -> Night:
    night = night._replace(ended=True, ends_at=min(now, night.ends_at))
    await stored.end(tx, night.id, night.ends_at)
    await _put_in_books(tx, night)
    return night


def _game_id(night: Night) -> str:
    return f"night {night.id}"


async def _outcome(db: Reader, night: Night) -> Outcome:
    rows = (await table(db, night)).rows
    placed = [Result(it.player, it.name, it.place, it.place == 1, it.points) for it in rows]
    return Outcome(NIGHT.name, False, placed)


async def _put_in_books(tx: Transaction, night: Night) -> None:
    await results.record(
        tx,
        game_id=_game_id(night),
        game=NIGHT,
        guild_id=night.guild_id,
        outcome=await _outcome(tx, night),
        now=night.ends_at,
    )


async def settle_again(tx: Transaction, nights: Iterable[Night]) -> None:
    """After a change in what counts, a night that is over may have another champion."""
    for night in (night for night in nights if night.ended):
        match_id = await matches.id_of(tx, night.guild_id, _game_id(night))
        if match_id is None:
            await _put_in_books(tx, night)
        else:
            await results.rewrite(tx, night.guild_id, match_id, NIGHT, await _outcome(tx, night))
            await ladders.ask_for_recount(tx, night.guild_id, NIGHT.name)


async def score(tx: Transaction, place: Place, outcome: Outcome, now: float) -> list[Headline]:
    """Add a game to the night that is on, if one is, and say how the table moved."""
    game_id, guild_id, channel_id = place
    night = await _latest(tx, guild_id, channel_id, now)
    if night is None or night.ended or not (scores := rules.scores(outcome)):
        return []
    before = {row.player: row for row in (await table(tx, night)).rows}
    people = await members.enrol(tx, guild_id, {it.player: it.name for it in scores})
    await stored.add_scores(tx, night.id, game_id, {people[it.player].id: it for it in scores})
    after = (await table(tx, night)).rows
    if len(scores) <= _FEW:
        shown = after[:3] + [row for row in after[3:] if row.player in people]
    else:
        climbs = {
            row: before[row.player].place - row.place for row in after[5:] if row.player in before
        }
        climber = max(climbs, key=climbs.__getitem__, default=None)
        shown = after[:5] + ([climber] if climber and climbs[climber] > 0 else [])
    return [_move(row, before.get(row.player)) for row in shown]


def _move(row: Standing, was: Standing | None) -> Headline:
    points, place = (was.points, was.place) if was else (0, None)
    return Headline(row.player, row.points, points, place=row.place, previous_place=place)


async def strike_out(tx: Transaction, guild_id: int, game_id: str) -> None:
    for night in await stored.with_game(tx, guild_id, game_id):
        await stored.remove_scores(tx, night.id, game_id)
        await settle_again(tx, [night])
