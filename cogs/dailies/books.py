"""A daily's part of /leaderboard, /stats and /privacy. Scores are never added up across days."""

import json
from collections.abc import Callable
from datetime import date
from typing import Any

from bot.language import mark, tr, trn
from bot.services.dailies import standings
from bot.services.dailies.driver import DailyDriver
from bot.services.extras import Extra
from bot.storage import daily_tries
from bot.storage.daily_tries import Key
from cogs.common.screens.screen import lines
from cogs.common.screens.text import safe
from cogs.dailies import words

LEADERS, STREAKS = 10, 5


def _days(count: int) -> str:
    return trn("{count:,} day", "{count:,} days", count)


class DailyBooks(Extra):
    def __init__(self, daily: DailyDriver[Any, Any], now: Callable[[], float]) -> None:
        self._daily, self._db, self._now = daily, daily.db, now
        self.name, self.title = daily.name, daily.declared.title
        self.stored = mark("Each day's score and streak in {title}.")

    async def board(self, guild_id: int, viewer: int) -> str:
        key, timed = await self._daily.today(guild_id, self._now()), self._daily.low_wins
        leaders = await daily_tries.leaders(self._db, key, LEADERS, low_wins=timed)
        streaks = await daily_tries.longest_streaks(self._db, key, STREAKS)
        own = await self._today(key, viewer)
        return lines(
            tr("**Today, {day}**", day=words.day_name(key.day)),
            *(words.leader(placed, timed=timed) for placed in leaders),
            None if leaders else tr("Nobody has finished yet."),
            "-# " + tr("You: {result}", result=own)
            if own
            else "-# " + tr("Play it with `/{command}`.", command=self._daily.declared.command),
            tr("**Streaks**") if streaks else None,
            *(f"🔥 {safe(name)} · **{_days(days)}**" for name, days in streaks),
        )

    async def summary(self, guild_id: int, user_id: int) -> str:
        played, longest = await daily_tries.career(self._db, guild_id, self.name, user_id)
        if not played:
            return ""
        key = await self._daily.today(guild_id, self._now())
        tried = await daily_tries.find(self._db, key, user_id)
        streak = (tried and tried.streak) or await standings.streak_before(self._db, key, user_id)
        running = words.streak(streak) if streak else tr("No streak")
        today = await self._today(key, user_id) or tr("not played")
        return lines(
            f"**{tr(self.title)}** · " + tr("today: {result}", result=today),
            # Translators: the longest streak, and how many dailies were played.
            f"{running} · " + tr("best {days:,} · played {played:,}", days=longest, played=played),
        )

    async def _today(self, key: Key, user_id: int) -> str:
        tried = await daily_tries.find(self._db, key, user_id)
        if tried is None or tried.score is None:
            return ""
        place = words.place(await self._daily.standing(key, user_id, tried))
        return f"{words.score(tried.score, timed=self._daily.low_wins)}, {place}"

    async def export(self, user_id: int) -> list[dict[str, Any]]:
        return [
            {
                "server_id": str(row["guild_id"]),
                "day": date.fromordinal(row["day"]).isoformat(),
                "hundredths_of_a_second" if self._daily.low_wins else "points": row["score"],
                "marks": json.loads(row["marks"]),
                "streak": row["streak"],
                "shared": bool(row["shared"]),
            }
            for row in await daily_tries.of_member(self._db, self.name, user_id)
        ]

    async def forget(self, user_id: int) -> None:
        await daily_tries.forget(self._db, self.name, user_id)
