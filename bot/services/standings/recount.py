"""Works a server's standings out again from its matches, while its games go on.

A recount fills a new edition of a ladder in short transactions, catches up with the games that
ended meanwhile, and only then puts it on show. The request is stored, so it outlives a crash.
"""

import pickle
from pathlib import Path
from typing import NamedTuple

from bot.services.standings.periods import Period
from bot.services.standings.tally import Scoring, Tally, add_to_ladder, boards_of
from bot.services.workers import run_apart
from bot.sessions.declaration import Games
from bot.storage import ladders, matches, server_settings
from bot.storage.database import Database
from bot.storage.ladders import Ladder, Record

FEW_GAMES = 100  # so few are replayed sooner than a process starts
_BATCH = 100
_TIME_LIMIT = 1800
_LONGEST_PERIOD = 32 * 86400


class _Replayed(NamedTuple):
    through: int  # the last match counted
    batches: list[bytes]  # pickled one by one: unpickling all at once would stall the event loop
    records: dict[str, Record]


class Recounter:
    """Keep one for a database: two at work on one ladder would count games twice."""

    def __init__(self, db: Database, games: Games) -> None:
        self._db, self._games = db, games
        self._busy: set[tuple[int, str]] = set()

    async def run(self, now: float, guild_id: int | None = None) -> None:
        """Do the recounts that are due, in one server or all, but for those under way."""
        while draft := await self._claim(guild_id):
            try:
                await self._sweep(draft)  # what an interrupted recount left
                await self._recount(draft, now)
                await self._sweep(draft)
            finally:
                self._busy.discard(draft[:2])

    async def _claim(self, guild_id: int | None) -> Ladder | None:
        for draft in await ladders.wanted(self._db):
            if guild_id in (None, draft.guild_id) and draft[:2] not in self._busy:
                self._busy.add(draft[:2])
                return draft
        return None

    async def _recount(self, draft: Ladder, now: float) -> None:
        """Gives up as soon as a newer edition is wanted."""
        db, guild_id, game = self._db, draft.guild_id, draft.game
        time_zone = (await server_settings.load(db, guild_id)).time_zone
        scoring, replayed = Scoring.of(self._games[game]), _Replayed(0, [], {})
        if await matches.more_than(db, guild_id, FEW_GAMES):
            replayed = await run_apart(
                _replay, db.path, draft, time_zone, scoring, now, seconds=_TIME_LIMIT
            )
        for batch in replayed.batches:
            async with db.transaction() as tx:
                if not await ladders.is_wanted(tx, draft):
                    return
                await ladders.save_standings(tx, draft, pickle.loads(batch))
        through, records = replayed.through, replayed.records
        while True:
            async with db.transaction() as tx:
                if not await ladders.is_wanted(tx, draft):
                    return
                await ladders.save_records(tx, draft, records)
                match = await matches.next_ranked(tx, guild_id, game, after=through)
                if match is None:
                    await ladders.show(tx, draft)
                    return
                await add_to_ladder(tx, draft, match, time_zone, scoring)
                through, records = match.id, {}

    async def _sweep(self, draft: Ladder) -> None:
        while await ladders.sweep_some(self._db, draft.guild_id, draft.game, _BATCH):
            pass


def _replay(path: Path, draft: Ladder, time_zone: str, scoring: Scoring, now: float) -> _Replayed:
    tally, through = Tally([], {}, scoring), 0
    forgotten: set[int] = set()
    for match in matches.all_ranked(path, draft.guild_id, draft.game):
        # Weeks and months that are over can't be looked at.
        recent = match.ended_at > now - _LONGEST_PERIOD
        periods = list(Period) if recent else [Period.SEASON, Period.ALL]
        tally.add(match, boards_of(match, time_zone, periods))
        forgotten.update(entry.member_id for entry in match.entries if entry.forgotten)
        through = match.id
    rows = [row for row in tally.standings.values() if row.member_id not in forgotten]
    rows.sort(key=lambda row: row.member_id)  # the index's order
    batches = [pickle.dumps(rows[at : at + _BATCH]) for at in range(0, len(rows), _BATCH)]
    return _Replayed(through, batches, tally.records)
