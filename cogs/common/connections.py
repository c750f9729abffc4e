"""Kept-alive HTTP/1.1 connections to one address, with replies parsed by httptools.

A general client spends longer on a request than the game spends on the move: docs/performance.md
compares them. This one has no redirects, proxies, cookies or compression, which Discord's token
routes don't need.
"""

import asyncio
import re
import ssl
from dataclasses import dataclass, field
from http.client import responses
from typing import cast

import httptools
import yarl

_PATH = re.compile(r"/[!-~]*")


@dataclass(slots=True)
class Reply:
    status: int = 0
    headers: dict[bytes, bytes] = field(default_factory=dict)  # with names in lower case
    body: bytes = b""

    @property
    def reason(self) -> str:
        return responses.get(self.status, "")


class Connections:
    """Each request has a connection to itself, so a slow reply holds up no other."""

    def __init__(
        self, base: str, user_agent: str, *, reply_seconds: float, idle_seconds: float = 60
    ) -> None:
        self._base = url = yarl.URL(base)
        self._tls = ssl.create_default_context() if url.scheme == "https" else None
        self._prefix = url.raw_path.rstrip("/")
        self._head = f"HTTP/1.1\r\nHost: {url.host_port_subcomponent}\r\nUser-Agent: {user_agent}"
        self.reply_seconds, self.idle_seconds = reply_seconds, idle_seconds
        self.open: set[_Connection] = set()
        self.idle: dict[_Connection, None] = {}  # the latest is used first, so the rest can lapse

    async def send(self, method: str, path: str, body: bytes, content_type: str) -> Reply:
        """Raises an OSError, perhaps a TimeoutError, if no whole reply comes."""
        if not _PATH.fullmatch(path):
            raise ValueError("A path must be percent-encoded")
        head = f"{method} {self._prefix}{path} {self._head}\r\n"
        if body:
            head += f"Content-Type: {content_type}\r\nContent-Length: {len(body)}\r\n"
        connection = self.idle.popitem()[0] if self.idle else await self._connect()
        try:
            return await connection.ask(b"%b\r\n%b" % (head.encode(), body))
        except asyncio.CancelledError:
            connection.drop(ConnectionAbortedError("Nobody is waiting for the reply"))
            raise

    async def _connect(self) -> "_Connection":
        async with asyncio.timeout(self.reply_seconds):
            _, connection = await asyncio.get_running_loop().create_connection(
                lambda: _Connection(self),
                self._base.raw_host or "",
                self._base.port or 0,
                ssl=self._tls,
            )
        return connection

    def close(self) -> None:
        for connection in list(self.open):
            connection.drop(ConnectionAbortedError("The bot is stopping"))


class _Connection(asyncio.Protocol):
    def __init__(self, pool: Connections) -> None:
        self._pool, self._loop = pool, asyncio.get_running_loop()
        self._parser = httptools.HttpResponseParser(self)
        self._reply = Reply()
        self._waiter: asyncio.Future[Reply] | None = None
        self._until = self._loop.time() + pool.reply_seconds

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._timer = self._loop.call_later(self._pool.reply_seconds, self._watch)
        self._pool.open.add(self)

    def ask(self, request: bytes) -> asyncio.Future[Reply]:
        if self._transport.is_closing():
            raise ConnectionResetError("The server closed the connection")
        self._until = self._loop.time() + self._pool.reply_seconds
        self._waiter = self._loop.create_future()
        self._transport.write(request)
        return self._waiter

    def _watch(self) -> None:
        """One timer serves all of a connection's requests, and looks again when it rings early."""
        left = self._until - self._loop.time()
        if left > 0:
            self._timer = self._loop.call_later(min(left, self._pool.reply_seconds), self._watch)
        else:
            self.drop(TimeoutError(f"No reply in {self._pool.reply_seconds:g} s"))

    def drop(self, why: OSError) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_exception(why)
        self._waiter = None
        self._pool.open.discard(self)
        self._pool.idle.pop(self, None)
        self._timer.cancel()
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except (httptools.HttpParserError, httptools.HttpParserUpgrade) as error:
            self.drop(ConnectionError(f"The reply is not HTTP: {error}"))

    def eof_received(self) -> None:
        # A reply that gives no length ends here.
        framed = self._reply.headers.keys() & {b"content-length", b"transfer-encoding"}
        if self._reply.status and not framed:
            self._hand_over()
        self.connection_lost(None)

    def connection_lost(self, exc: Exception | None) -> None:
        self.drop(ConnectionResetError(f"The connection was lost: {exc or 'closed by the server'}"))

    def on_header(self, name: bytes, value: bytes) -> None:
        self._reply.headers[name.lower()] = value

    def on_headers_complete(self) -> None:
        self._reply.status = self._parser.get_status_code()

    def on_body(self, piece: bytes) -> None:
        self._reply.body += piece

    def on_message_complete(self) -> None:
        if self._reply.status < 200:  # a notice ahead of the real reply
            self._reply = Reply()
        elif self._hand_over() and self._parser.should_keep_alive():
            self._until = self._loop.time() + self._pool.idle_seconds
            self._pool.idle[self] = None
        else:
            self.connection_lost(None)

    def _hand_over(self) -> bool:
        """False if nobody wants the reply."""
        waiter, reply, self._waiter, self._reply = self._waiter, self._reply, None, Reply()
        if waiter is None or waiter.done():
            return False
        waiter.set_result(reply)
        return True
