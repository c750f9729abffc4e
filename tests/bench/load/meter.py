"""What one stretch of a run cost the bot, and how quickly it answered."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field

import msgspec
import psutil

_BOT_TOKEN_ROUTES = ("post", "edit", "delete")


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))] if values else 0.0


def megabytes(bot):
    return psutil.Process(bot.pid).memory_info().rss / 1e6


@dataclass
class Reading:
    seconds: float
    cpu: float = 0.0
    answers: list = field(default_factory=list)  # seconds from each press to its answer
    to_tray: list = field(default_factory=list)  # seconds from each new card to each tray
    to_table: list = field(default_factory=list)
    unanswered: int = 0
    statuses: Counter = field(default_factory=Counter)
    megabytes: float = 0.0

    @property
    def microseconds_a_click(self):
        return self.cpu / len(self.answers) * 1e6

    @property
    def rate_limited(self):
        return sum(count for (_, status), count in self.statuses.items() if status == 429)

    @property
    def bot_token_rate(self):
        spent = (n for (route, _), n in self.statuses.items() if route in _BOT_TOKEN_ROUTES)
        return sum(spent) / self.seconds


async def measure(discord, bot, seconds):
    reading, process = Reading(seconds), psutil.Process(bot.pid)
    rounds, turned_up = {}, {}

    def answered(press):
        reading.answers.append(press.seconds)

    def changed(message):
        heading, _, rest = message.text.partition("\n")
        if message.deleted or "· match" not in rest:
            return
        # A message's first sight may be in mid-round, so only a change of round counts.
        if rounds.setdefault(message.id, heading) == heading:
            return
        rounds[message.id], key = heading, (message.channel.id, heading.split(" · ")[1])
        if key not in turned_up or time.time() - turned_up[key] > 20:
            turned_up[key] = _cards_up_at(bot, message.channel.id)
        delays = reading.to_tray if message.private else reading.to_table
        delays.append(time.time() - turned_up[key])

    discord.on_answer.append(answered)
    discord.on_change.append(changed)
    discord.statuses.clear()
    began, cpu = time.monotonic(), sum(process.cpu_times()[:2])
    for _ in range(round(seconds)):
        await asyncio.sleep(1)
        reading.megabytes = max(reading.megabytes, megabytes(bot))
    reading.cpu, reading.seconds = sum(process.cpu_times()[:2]) - cpu, time.monotonic() - began
    discord.on_answer.remove(answered)
    discord.on_change.remove(changed)
    reading.statuses = discord.statuses.copy()
    reading.unanswered = sum(p.expired and p.sent_at >= began for p in discord.presses.values())
    return reading


def _cards_up_at(bot, channel_id):
    """No screen says this to the millisecond, so it comes from the saved game."""
    ((state,),) = bot.rows("SELECT state FROM live_games WHERE channel_id = ?", channel_id)
    return msgspec.msgpack.decode(state)["game"]["cards_up_at"]
