"""What one stretch of a run cost the bot, and how quickly it answered."""

import asyncio
import sqlite3
import time
from collections import Counter
from dataclasses import dataclass, field

import msgspec
import psutil

from tests.loopback.people import SUBMIT

_BOT_TOKEN_ROUTES = ("post", "edit", "delete")


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))] if values else 0.0


def megabytes(bot):
    return psutil.Process(bot.pid).memory_info().rss / 1e6


def gauge():
    """Seconds for a fixed piece of work, which tells a slow machine from a slow bot."""
    began = time.perf_counter()
    sorted(str(n * 7919 % 1000) for n in range(1000))
    return time.perf_counter() - began


@dataclass
class Reading:
    seconds: float
    cpu: float = 0.0
    discord_cpu: float = 0.0  # this process's: when it nears a whole core, it adds to the delays
    answers: list = field(default_factory=list)  # seconds from each press to its answer
    to_tray: list = field(default_factory=list)  # seconds from each new card to each tray
    to_table: list = field(default_factory=list)
    to_turn: list = field(default_factory=list)  # seconds from each Feud guess to the next turn
    gauges: list = field(default_factory=list)
    stolen: float = 0.0  # the share of the cores' time that a virtual machine's host kept
    disk_wait: float = 0.0
    redraws: int = 0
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
    rounds, turned_up, guessed = {}, {}, {}
    saved = sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)

    def answered(press):
        reading.answers.append(press.seconds)
        reading.redraws += press.answer == 7
        # The next turn may have been posted ahead of this answer.
        if press.kind == SUBMIT and press.person.channel.last_id < press.id:
            guessed[press.person.channel] = press.sent_at

    def changed(message):
        if not (message.edits or message.private) and message.channel in guessed:
            reading.to_turn.append(time.monotonic() - guessed.pop(message.channel))
        heading, _, rest = message.text.partition("\n")
        if message.deleted or "· match" not in rest:
            return
        # A message's first sight may be in mid-round, so only a change of round counts.
        if rounds.setdefault(message.id, heading) == heading:
            return
        rounds[message.id], key = heading, (message.channel.id, heading.split(" · ")[1])
        if key not in turned_up or time.time() - turned_up[key] > 20:
            turned_up[key] = _cards_up_at(saved, message.channel.id)
        delays = reading.to_tray if message.private else reading.to_table
        delays.append(time.time() - turned_up[key])

    discord.on_answer.append(answered)
    discord.on_change.append(changed)
    discord.statuses.clear()
    began, cpu, own = time.monotonic(), sum(process.cpu_times()[:2]), time.process_time()
    psutil.cpu_times_percent()
    for _ in range(round(seconds * 4)):
        await asyncio.sleep(0.25)
        reading.gauges.append(gauge())
        reading.megabytes = max(reading.megabytes, megabytes(bot))
    reading.cpu, reading.seconds = sum(process.cpu_times()[:2]) - cpu, time.monotonic() - began
    reading.discord_cpu = time.process_time() - own
    shares = psutil.cpu_times_percent()._asdict()  # only Linux has these two
    reading.stolen, reading.disk_wait = (shares.get(name, 0) / 100 for name in ("steal", "iowait"))
    saved.close()
    discord.on_answer.remove(answered)
    discord.on_change.remove(changed)
    reading.statuses = discord.statuses.copy()
    reading.unanswered = sum(p.expired and p.sent_at >= began for p in discord.presses.values())
    return reading


def _cards_up_at(saved, channel_id):
    """No screen says this to the millisecond, so it comes from the saved game."""
    ((state,),) = saved.execute("SELECT state FROM live_games WHERE channel_id = ?", [channel_id])
    return msgspec.msgpack.decode(state)["game"]["cards_up_at"]
