"""`tailgate run`: the bot, on Discord."""

import asyncio
import gc
import logging
import signal
import sqlite3
import sys
from contextlib import suppress

import aiohttp
import discord

from bot.app import build_bot
from bot.logs import start_logging
from bot.settings import Settings, SettingsProblem, load_settings
from bot.storage import lock
from bot.storage.files import DatabaseProblem

log = logging.getLogger(__name__)

_REJECTED = "Discord rejected DISCORD_TOKEN. Reset it under Bot in the Developer Portal."
_CLOSES = {
    4004: _REJECTED,
    4010: "Discord rejected TAILGATE_SHARDS. Leave it unset.",
    4011: "The bot is in too many servers for TAILGATE_SHARDS. Raise it, or leave it unset.",
}


def main(args: object) -> int:
    settings = load_settings()
    token = settings.token()
    start_logging(settings.log_level, token)
    # A collection stops every game. Much lower, and a burst of presses in flight sets one off.
    gc.set_threshold(10_000)
    # A commit needs the interpreter's lock several times, and waits this long for each.
    sys.setswitchinterval(0.001)
    with lock.hold(settings.database):
        if sys.platform == "win32":
            asyncio.run(_run(settings, token))
        else:
            import uvloop

            uvloop.run(_run(settings, token))
    return 0


async def _run(settings: Settings, token: str) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    bot = build_bot(settings)
    gc.freeze()  # the code and data loaded so far needn't be searched for garbage again
    async with bot:
        playing = asyncio.create_task(bot.start(token))
        endings = [asyncio.create_task(event.wait()) for event in (stop, bot.token_rejected)]
        try:
            await asyncio.wait((playing, *endings), return_when=asyncio.FIRST_COMPLETED)
            if bot.token_rejected.is_set():
                raise SettingsProblem(_REJECTED)
            if playing.done():
                _explain(playing)
            log.info("Stopping. Every game is saved.")
        finally:
            for task in (playing, *endings):
                task.cancel()
            await bot.close()


def _explain(playing: asyncio.Task[None]) -> None:
    try:
        playing.result()
    except discord.LoginFailure:
        raise SettingsProblem(_REJECTED) from None
    except discord.ConnectionClosed as closed:
        why = _CLOSES.get(closed.code, f"Discord closed the connection with code {closed.code}.")
        raise SettingsProblem(why) from None
    except sqlite3.Error as error:
        raise DatabaseProblem(f"Can't use the database: {error}.") from None
    except (aiohttp.ClientError, TimeoutError, discord.HTTPException) as error:
        raise SettingsProblem(f"Can't reach Discord: {' '.join(str(error).split())}") from None
