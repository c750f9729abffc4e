"""Requests made with the bot's own token, each within the budget and a time limit."""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

import aiohttp
import discord

from cogs.common.screens.screen import Screen
from cogs.common.wire import sending
from cogs.common.wire.budget import Budget
from cogs.common.wire.failures import REPLY_SECONDS
from cogs.common.wire.recent import Recent

T = TypeVar("T")

_limit: ContextVar[asyncio.Timeout | None] = ContextVar("limit", default=None)


def time_each_try() -> aiohttp.TraceConfig:
    """For the client's `http_trace`. The limit runs only while a request awaits its reply.

    If cancelled while it waits out the global limit, discord.py holds later requests for ever.
    """

    async def reschedule(seconds: float | None, *_: object) -> None:
        if (limit := _limit.get()) and not limit.expired():
            limit.reschedule(seconds and asyncio.get_running_loop().time() + seconds)

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(partial(reschedule, REPLY_SECONDS))
    trace.on_request_end.append(partial(reschedule, None))
    return trace


class Messenger:
    def __init__(self, client: discord.Client) -> None:
        self._channel = client.get_partial_messageable
        self._fetch_channel = client.fetch_channel
        self.budget = Budget()
        self.private_messages: Recent[int, None] = Recent()

    async def request(self, method: Callable[..., Awaitable[T]], *args: Any, **options: Any) -> T:
        """Call any method of discord.py that makes one request with the bot's token."""
        async with self.budget.request(), asyncio.timeout(None) as limit:
            before = _limit.set(limit)
            try:
                return await method(*args, **options)
            finally:
                _limit.reset(before)

    async def post(self, channel_id: int, screen: Screen, nonce: str | None = None) -> int:
        """Discord makes one message of all recent posts with the same nonce (25 characters)."""
        method = partial(self.request, self._channel(channel_id).send)
        return (await sending.send(screen, method, nonce=nonce)).id

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        message = self._channel(channel_id).get_partial_message(message_id)
        await sending.edit(screen, partial(self.request, message.edit))

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self.request(self._channel(channel_id).get_partial_message(message_id).delete)

    async def has_chat_after(self, channel_id: int, message_id: int) -> bool:
        """The bot hears no chat, so it asks. A private reply pushes nothing up for the others."""
        channel = await self.request(self._fetch_channel, channel_id)
        latest = getattr(channel, "last_message_id", None) or 0
        return latest > message_id and latest not in self.private_messages
