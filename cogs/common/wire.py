"""Every request that puts a screen on Discord.

These go through discord.py's own HTTP layers, with their retries and rate limits, but skip the
message objects that it would build from each reply.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import Any

import aiohttp
import discord
from discord.http import MultipartParameters
from discord.utils import _to_json
from discord.webhook.async_ import async_context

from cogs.common.screen import Part, Screen

# What a request can raise. After anything but a 4xx, it may or may not have taken effect.
FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

_SECONDS = 15
_LAYOUT = discord.MessageFlags(components_v2=True).value
_PRIVATE = discord.MessageFlags(ephemeral=True).value


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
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
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def answer(
        self, press: int, token: str, kind: Answer, screen: Screen, *, private: bool = False
    ) -> int:
        """Acknowledge with a new or redrawn message, and return its id."""
        reply = await self._deliver(
            screen,
            lambda params: self._callback(press, token, params),
            {"flags": _LAYOUT | _PRIVATE} if private else {},
            kind,
        )
        return int(reply["interaction"].get("response_message_id") or 0)

    async def answer_bare(self, press: int, token: str, kind: Answer, data: Part | None) -> None:
        payload = {"type": kind.value} | ({"data": data} if data else {})
        async with asyncio.timeout(_SECONDS):
            await self._callback(press, token, MultipartParameters(payload, None, None))

    async def think(self, press: int, token: str, *, private: bool) -> None:
        await self.answer_bare(press, token, Answer.THINKING, {"flags": _PRIVATE * private})

    async def edit_by_token(self, token: str, screen: Screen) -> int:
        """Edit the message that the token's answer made or redrew."""
        edit = async_context.get().edit_original_interaction_response
        reply = await self._deliver(screen, lambda params: self._hook(edit, token, params))
        return int(reply["id"])

    async def delete_by_token(self, token: str) -> None:
        delete = async_context.get().delete_original_interaction_response
        async with asyncio.timeout(_SECONDS):
            await delete(self._client.application_id or 0, token, session=self._session)

    async def follow_up(self, token: str, screen: Screen, *, private: bool) -> None:
        send = async_context.get().execute_webhook
        await self._deliver(
            screen,
            lambda params: self._hook(send, token, params, wait=True),
            {"flags": _LAYOUT | _PRIVATE * private},
        )

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Discord makes one message of all recent posts with the same nonce (25 characters)."""
        reply = await self._deliver(
            screen,
            lambda params: self._client.http.send_message(channel_id, params=params),
            {"nonce": nonce, "enforce_nonce": True},
        )
        return int(reply["id"])

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        edit = self._client.http.edit_message
        await self._deliver(screen, lambda params: edit(channel_id, message_id, params=params))

    async def delete(self, channel_id: int, message_id: int) -> None:
        async with asyncio.timeout(_SECONDS):
            await self._client.http.delete_message(channel_id, message_id)

    @property
    def _session(self) -> Any:
        return self._client.http._HTTPClient__session  # type: ignore[attr-defined]

    def _callback(self, press: int, token: str, params: MultipartParameters) -> Awaitable[Any]:
        create = async_context.get().create_interaction_response
        return create(press, token, session=self._session, params=params)

    def _hook(
        self, call: Callable[..., Any], token: str, params: MultipartParameters, **more: bool
    ) -> Any:
        application = self._client.application_id
        return call(application, token, session=self._session, **params._asdict(), **more)

    async def _deliver(
        self,
        screen: Screen,
        send: Callable[[MultipartParameters], Awaitable[Any]],
        extra: Part | None = None,
        kind: Answer | None = None,
    ) -> Any:
        params = await _parameters(screen, extra or {}, kind)
        try:
            async with asyncio.timeout(_SECONDS):
                return await send(params)
        except discord.HTTPException as error:
            bad_emoji = error.code == Code.INVALID_BODY and "emoji" in error.text.lower()
            if not (bad_emoji and screen.fallback):
                raise
            return await self._deliver(screen.fallback(), send, extra, kind)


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
