"""Notices a gateway connection that has died without closing.

discord.py takes a minute to, in which players would run out of turns that they can't take. It also
sets a timer for every frame, which this spares.
"""

import logging
import socket
from contextlib import suppress
from typing import Any

from cogs.common.client import Tailgate

log = logging.getLogger(__name__)

# Seconds of silence. Discord wants no needless heartbeats, so only a shard with a game is asked.
ASK_AFTER = 4
CUT_AFTER = 10
CUT_IDLE_AFTER = 60  # longer than the usual heartbeats are apart


class Pulse:
    def __init__(self, bot: Tailgate) -> None:
        self._bot = bot
        self._silences: dict[int, tuple[object, int]] = {}  # by shard: since what, and how long

    async def take(self) -> None:
        """Once a second. Counting the calls, it can't take the bot's own stall for silence."""
        bot = self._bot
        playing = {bot.shard_of(s.place.guild_id) for s in bot.sessions.live if s.state.game}
        for shard in bot.shards_up & bot.shards.keys():
            with suppress(OSError):  # it is closing by itself
                await self._check(shard, shard in playing)

    async def _check(self, shard: int, playing: bool) -> None:
        link: Any = self._bot._get_websocket(shard_id=shard)
        if link._keep_alive is None:
            return
        link._max_heartbeat_timeout = None
        latest = (link._keep_alive._last_recv, playing)
        since, seconds = self._silences.get(shard, (None, 0))
        seconds = seconds + 1 if since == latest else 0
        self._silences[shard] = latest, seconds
        if playing and seconds == ASK_AFTER:
            await link.send_heartbeat(link._keep_alive.beat())
        elif seconds == (CUT_AFTER if playing else CUT_IDLE_AFTER):
            log.warning("Shard %d has gone silent, so it will reconnect", shard)
            # A polite close would wait for an answer.
            if raw := link.socket.get_extra_info("socket"):
                with raw.dup() as own:
                    own.shutdown(socket.SHUT_RDWR)
