"""Answers and token edits, which are nearly all of the bot's requests: their retries and limits.

`tailgate run` puts this in the place of discord.py's webhook adapter, as SimCord does its own.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

import aiohttp
import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import AsyncWebhookAdapter

from cogs.common.connections import Connections, Reply

log = logging.getLogger(__name__)

# Between tries after a 5xx. The first two fit in the three seconds that a press may wait.
WAITS = (0.25, 1.0, 3.0, 5.0)
_ERRORS = {403: discord.Forbidden, 404: discord.NotFound}


class TokenAdapter(AsyncWebhookAdapter):
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._spent: dict[str | None, float] = {}  # until when each token has no request left

    async def request(
        self,
        route: Route,
        session: object = None,
        *,
        payload: dict[str, Any] | None = None,
        multipart: Sequence[dict[str, Any]] | None = None,
        params: dict[str, Any] | None = None,
        **_: object,
    ) -> Any:
        token, path = route.webhook_token, route.url.removeprefix(Route.BASE)
        if params:
            path += f"?{urlencode(params)}"
        if multipart:
            body, content_type = await _form(multipart)
        else:
            body, content_type = orjson.dumps(payload) if payload else b"", "application/json"
        for wait in (*WAITS, None):
            if token in self._spent:
                await self._wait_out(token)
            reply = await self._connections.send(route.method, path, body, content_type)
            said = _read(reply)
            # Without Via, a 429 is Cloudflare's ban, which another try would only lengthen.
            limited = reply.status == 429 and b"via" in reply.headers and isinstance(said, dict)
            if limited:
                seconds = float(said.get("retry_after", 1))
                log.warning("A token is rate limited for %.2f s", seconds)
                self._spend(token, seconds)
            elif reply.headers.get(b"x-ratelimit-remaining") == b"0":
                self._spend(token, float(reply.headers.get(b"x-ratelimit-reset-after", 1)))
            if reply.status < 300:
                return said
            if wait is None or not (limited or reply.status >= 500):
                break
            if not limited:
                await asyncio.sleep(wait)
        error = discord.DiscordServerError if reply.status >= 500 else discord.HTTPException
        response: Any = reply  # of which discord.py's errors read the status and the reason
        raise _ERRORS.get(reply.status, error)(response, said)

    async def _wait_out(self, token: str | None) -> None:
        left = self._spent[token] - asyncio.get_running_loop().time()
        if left > self._connections.reply_seconds:
            raise discord.RateLimited(left)  # the next press will bring a fresh token sooner
        await asyncio.sleep(left)

    def _spend(self, token: str | None, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._spent[token] = loop.time() + seconds
        loop.call_later(seconds, self._spent.pop, token, None)


def _read(reply: Reply) -> Any:
    """A reply's JSON, or else its text: an error page may come from a proxy."""
    if reply.body:
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(reply.body)
    return reply.body.decode(errors="replace")


async def _form(parts: Sequence[dict[str, Any]]) -> tuple[bytes, str]:
    form = aiohttp.FormData(quote_fields=False)
    for part in parts:
        form.add_field(**part)
    encoded = form()
    return await encoded.as_bytes(), encoded.content_type
