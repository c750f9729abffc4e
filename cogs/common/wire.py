"""Every request that puts a screen on Discord.

Those with the bot's token go through the budget and discord.py's HTTP client, and the rest through
the webhook adapter in use. Both skip the message objects that discord.py would build from replies.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable
from enum import IntEnum
from functools import partial
from typing import Any

import aiohttp
import discord
from discord.http import MultipartParameters, Route
from discord.utils import _to_json, snowflake_time, utcnow
from discord.webhook.async_ import async_context

from cogs.common.budget import Budget
from cogs.common.screen import Part, Screen

# What a request can raise. After anything but a 4xx, it may or may not have taken effect.
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

REPLY_SECONDS = 15
# A request with the bot's token must never be cancelled: discord.py, if it was waiting out the
# global limit, would then hold back every later request for ever.
_EACH_TRY = aiohttp.ClientTimeout(total=REPLY_SECONDS)
_NOTHING = MultipartParameters(None, None, None)
_ORIGINAL = "/messages/@original"
_MESSAGE = "/channels/{channel_id}/messages/{message_id}"
_LAYOUT = discord.MessageFlags(components_v2=True).value
_PRIVATE = discord.MessageFlags(ephemeral=True).value


class Code(IntEnum):
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_EDITS = 30046
    ALREADY_ANSWERED = 40060
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    NO_CHANGE = 6
    UPDATE = 7
    FORM = 9


def is_refused(error: BaseException) -> bool:
    """Whether trying the same again would only fail the same way."""
    return isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429


class Wire:
    def __init__(self, client: discord.Client, budget: Budget) -> None:
        self._client, self._budget = client, budget

    async def answer(
        self, press: int, token: str, kind: Answer, screen: Screen, *, private: bool = False
    ) -> int:
        """Acknowledge with a redraw, or with a new message, whose id is returned."""
        extra = {"flags": _LAYOUT | _PRIVATE} if private else {}
        reply = await _acknowledge(
            lambda: self._deliver(screen, partial(self._callback, press, token), extra, kind)
        )
        if reply is None:
            return await self.edit_by_token(token, screen)
        return int(reply["interaction"]["response_message_id"]) if kind is Answer.MESSAGE else 0

    async def answer_bare(self, press: int, token: str, kind: Answer, data: Part | None) -> None:
        payload = {"type": kind.value} | ({"data": data} if data else {})
        params = MultipartParameters(payload, None, None)
        await _acknowledge(lambda: self._callback(press, token, params))

    async def think(self, press: int, token: str, *, private: bool) -> None:
        await self.answer_bare(press, token, Answer.THINKING, {"flags": _PRIVATE * private})

    async def edit_by_token(self, token: str, screen: Screen) -> int:
        """Edit the message that the token's answer made or redrew."""
        send = partial(_by_token, "PATCH", self._webhook(token) + _ORIGINAL, token)
        return int((await self._deliver(screen, send))["id"])

    async def delete_by_token(self, token: str) -> None:
        await _by_token("DELETE", self._webhook(token) + _ORIGINAL, token, _NOTHING)

    async def follow_up(self, token: str, screen: Screen, *, private: bool) -> None:
        send = partial(_by_token, "POST", self._webhook(token), token, query={"wait": "1"})
        await self._deliver(screen, send, {"flags": _LAYOUT | _PRIVATE * private})

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Discord makes one message of all recent posts with the same nonce (25 characters)."""
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
        once = {"nonce": nonce, "enforce_nonce": True}
        reply = await self._deliver(screen, partial(self._as_bot, route), once)
        return int(reply["id"])

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        route = Route("PATCH", _MESSAGE, channel_id=channel_id, message_id=message_id)
        await self._deliver(screen, partial(self._as_bot, route))

    async def delete(self, channel_id: int, message_id: int) -> None:
        # Deleting a message under ten seconds old has a rate limit of its own.
        age = "new" if (utcnow() - snowflake_time(message_id)).total_seconds() <= 10 else "old"
        route = Route(
            "DELETE", _MESSAGE, channel_id=channel_id, message_id=message_id, metadata=age
        )
        await self._as_bot(route, _NOTHING)

    async def _as_bot(self, route: Route, params: MultipartParameters) -> Any:
        body: Part = {"json": params.payload} if params.payload else {}
        if params.files:
            body = {"files": params.files, "form": params.multipart}
        async with self._budget.request():
            return await self._client.http.request(route, timeout=_EACH_TRY, **body)

    def _callback(self, press: int, token: str, params: MultipartParameters) -> Awaitable[Any]:
        # Only a new message's reply is worth having sent back and parsed.
        brief = params.payload is not None and params.payload["type"] != Answer.MESSAGE
        path = f"/interactions/{press}/{token}/callback"
        return _by_token("POST", path, token, params, None if brief else {"with_response": "1"})

    def _webhook(self, token: str) -> str:
        return f"/webhooks/{self._client.application_id}/{token}"

    async def _deliver(
        self,
        screen: Screen,
        send: Callable[[MultipartParameters], Awaitable[Any]],
        extra: Part | None = None,
        kind: Answer | None = None,
    ) -> Any:
        params = await _parameters(screen, extra or {}, kind)
        try:
            return await send(params)
        except discord.HTTPException as error:
            bad_emoji = error.code == Code.INVALID_BODY and "emoji" in error.text.lower()
            if not (bad_emoji and screen.fallback):
                raise
            return await self._deliver(screen.fallback(), send, extra, kind)


def _by_token(
    method: str, path: str, token: str, params: MultipartParameters, query: Part | None = None
) -> Awaitable[Any]:
    route = Route(method, path)
    route.webhook_token = token
    payload, multipart, files = params
    session: Any = None  # only discord.py's own adapter needs one
    return async_context.get().request(
        route, session, payload=payload, multipart=multipart, files=files, params=query
    )


async def _acknowledge(send: Callable[[], Awaitable[Any]]) -> Any:
    """Returns Discord's reply, or None if an earlier try got through and its reply was lost."""
    try:
        try:
            return await send()
        except ConnectionError:
            # Discord may have closed an idle connection just as it was taken up again.
            return await send()
    except discord.HTTPException as error:
        if error.code != Code.ALREADY_ANSWERED:
            raise
        return None


async def _parameters(screen: Screen, extra: Part, kind: Answer | None) -> MultipartParameters:
    files = []
    for upload in screen.uploads:
        content = upload.content
        data = content if isinstance(content, bytes) else await asyncio.to_thread(content)
        files.append(discord.File(io.BytesIO(data), upload.name))
    payload: Part = {
        "components": screen.parts,
        "flags": _LAYOUT,
        "allowed_mentions": {"parse": [], "users": [str(person) for person in screen.ping]},
        "attachments": [{"id": str(n), "filename": file.filename} for n, file in enumerate(files)],
        **extra,
    }
    if kind is not None:
        payload = {"type": kind.value, "data": payload}
    if not files:
        return MultipartParameters(payload, None, None)
    parts: list[Part] = [{"name": "payload_json", "value": _to_json(payload)}]
    for number, file in enumerate(files):
        parts.append({"name": f"files[{number}]", "value": file.fp, "filename": file.filename})
    return MultipartParameters(None, parts, files)
