"""python -m tests.bench.load [cost] [crowd] [soak] [--seconds N] [--games N] [--finish N]

All three take about 25 minutes, and want two idle cores: one for the bot, one for its Discord.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import uvloop

from bot.judge import model
from tests.bench.load.meter import measure, megabytes, percentile
from tests.bench.load.tables import FanzyTable, FeudTable
from tests.loopback import Bot, Discord

WARM_UP = 18
BARE_BOT = [sys.executable, str(Path(__file__).with_name("bare_bot.py"))]


@asynccontextmanager
async def running(**settings):
    with tempfile.TemporaryDirectory() as folder:
        async with Discord(record=False, validate=False) as discord:
            async with Bot(discord, folder, **settings) as bot:
                yield discord, bot
            trouble = [line for line in bot.log.splitlines() if " INFO " not in line]
            print(*(f"  log: {line}" for line in trouble[:5]), sep="\n")


@asynccontextmanager
async def playing(games):
    tasks = [asyncio.create_task(game) for game in games]
    try:
        yield
        for task in tasks:
            if task.done():
                task.result()
    finally:
        for task in tasks:
            task.cancel()


async def cost(args):
    seconds, most = args.seconds, args.games
    print("CPU per click: four players a game, each pressing Roll once a second")
    for games in (15, most):
        async with running() as (discord, bot):
            tables = [FanzyTable(discord, 4, seed) for seed in range(games)]
            for table in tables:
                table.only_roll = True
            await bot.start()
            async with playing(table.run() for table in tables):
                await asyncio.sleep(WARM_UP)
                ours = await measure(discord, bot, seconds)
            await bot.stop()
            # The same trays, so the same payloads.
            async with Bot(discord, bot.folder, command=BARE_BOT) as bare:
                await bare.start()
                async with playing(table.race() for table in tables):
                    await asyncio.sleep(5)
                    theirs = await measure(discord, bare, seconds)
            roll, defer = ours.microseconds_a_click, theirs.microseconds_a_click
            print(
                f"  {games} games, {len(ours.answers) / ours.seconds:.0f} clicks/s: {roll:.0f} µs,"
                f" against the bare bot's {defer:.0f} µs: {roll / defer:.2f} times"
                f" (p99 from press to answer: {_ms(ours.answers)} against {_ms(theirs.answers)})",
                end="",
            )


async def crowd(args):
    seconds, games = args.seconds, args.games
    print(f"{games} games of Fanzy at a press a second, and 20 of Feud, with the meaning judge")
    model.fetch()
    async with running(judge="meaning") as (discord, bot):
        tables = [FanzyTable(discord, 4, seed) for seed in range(games)]
        tables += [FeudTable(discord, 4, seed) for seed in range(20)]
        await bot.start()
        async with playing(table.run() for table in tables):
            await asyncio.sleep(WARM_UP)
            _report("fresh tokens", await measure(discord, bot, seconds))
            assert "judges by `meaning`" in bot.log
            discord.expire_tokens()
            _report("every table's token expired", await measure(discord, bot, seconds))


def _ms(values, share=0.99):
    return f"{percentile(values, share) * 1000:.0f} ms"


def _report(title, reading):
    print(
        f"  {title}: {len(reading.answers) / reading.seconds:.0f} presses/s"
        f" ({reading.redraws / len(reading.answers):.0%} redraw),"
        f" {reading.cpu / reading.seconds:.0%} of a core, {reading.megabytes:.0f} MB"
        f" (its Discord: {reading.discord_cpu / reading.seconds:.0%} of a core)\n"
        f"    press to answer: median {_ms(reading.answers, 0.5)}, p99 {_ms(reading.answers)},"
        f" worst {_ms(reading.answers, 1)}, {reading.unanswered} past 3 s\n"
        f"    new card to tray: p99 {_ms(reading.to_tray)}; to table: p99 {_ms(reading.to_table)}\n"
        f"    Feud guess to next turn: median {_ms(reading.to_turn, 0.5)},"
        f" p99 {_ms(reading.to_turn)}\n"
        f"    {reading.bot_token_rate:.1f} requests/s with the bot's token,"
        f" {reading.rate_limited} answered 429\n"
        f"    machine gauge: median {percentile(reading.gauges, 0.5) * 1e6:.0f} µs,"
        f" p90 {percentile(reading.gauges, 0.9) * 1e6:.0f} µs;"
        f" {reading.stolen:.1%} kept by its host, {reading.disk_wait:.1%} waiting for its disk"
    )


async def soak(args):
    print(f"Memory, over at least 200,000 clicks and {args.finish:,} finished games")
    async with running() as (discord, bot):
        tables = [FanzyTable(discord, 2, seed, pace=0.5) for seed in range(110)]
        await bot.start()
        async with playing(table.run() for table in tables):
            finished = 0
            while len(discord.presses) < 200_000 or finished < args.finish:
                await asyncio.sleep(90)
                finished = sum(table.finished for table in tables)
                clicks = len(discord.presses)
                print(f"  {clicks:,} clicks, {finished:,} games: {megabytes(bot):.1f} MB")


def main():
    parts = {part.__name__: part for part in (cost, crowd, soak)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--finish", type=int, default=2000, help="games that `soak` plays out")
    args = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    for name in args.parts or parts:
        # A pause of this process would be counted against the bot.
        gc.collect()
        gc.disable()
        uvloop.run(parts[name](args))


if __name__ == "__main__":
    main()
