"""The HTTP client, against servers that say exactly what each test needs."""

import asyncio
import re
import ssl
import sys
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace

import pytest
import trustme

from cogs.common.connections import Connections

OK = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\nX-Left: 4\r\n\r\nhi"
HANG_UP, SILENCE = object(), object()


@pytest.fixture(params=["asyncio", "uvloop"])
def run(request):
    """`tailgate run` has uvloop, except on Windows."""
    if request.param == "asyncio" or sys.platform == "win32":
        return asyncio.run
    import uvloop

    return uvloop.run


@asynccontextmanager
async def serving(*scripts, tls=None, **seconds):
    """Each request gets the next script: pieces to write, a pause between them, and an ending."""
    scripts, seen = iter(scripts), SimpleNamespace(requests=[], opened=0, closed=asyncio.Event())

    async def serve(reader, writer):
        seen.opened += 1
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while not writer.is_closing():
                head = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"Content-Length: (\d+)", head)
                seen.requests.append(
                    head + await reader.readexactly(int(length[1]) if length else 0)
                )
                for piece in next(scripts):
                    if piece is HANG_UP:
                        writer.close()
                    elif piece is not SILENCE:
                        writer.write(piece)
                        await asyncio.sleep(0.001)
        writer.close()
        seen.closed.set()

    async with await asyncio.start_server(serve, "127.0.0.1", 0, ssl=tls) as server:
        seen.host = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        base = f"{'https' if tls else 'http'}://{seen.host}/api/v10"
        connections = Connections(base, "Tester", **{"reply_seconds": 30} | seconds)
        try:
            yield connections, seen
        finally:
            connections.close()


def ask(connections, body=b""):
    return connections.send("POST" if body else "DELETE", "/a/@b?c=1", body, "application/json")


def test_requests_are_well_formed_and_share_a_connection(run):
    async def play():
        async with serving([OK], [b"HTTP/1.1 204 No Content\r\n\r\n"], [OK]) as (client, seen):
            first, second, third = (
                await ask(client, '"🎲"'.encode()),
                await ask(client),
                await ask(client),
            )
        assert (first.status, first.reason, first.body) == (200, "OK", b"hi")
        assert (second.status, second.headers, second.body) == (204, {}, b"")
        assert third.headers[b"x-left"] == b"4" and seen.opened == 1
        common = f"/api/v10/a/@b?c=1 HTTP/1.1\r\nHost: {seen.host}\r\nUser-Agent: Tester\r\n"
        assert [request.decode() for request in seen.requests[:2]] == [
            f'POST {common}Content-Type: application/json\r\nContent-Length: 6\r\n\r\n"🎲"',
            f"DELETE {common}\r\n",
        ]

    run(play())


@pytest.mark.parametrize(
    ("script", "opened"),
    [
        ([bytes([byte]) for byte in OK], 1),
        (
            [
                b"HTTP/1.1 200 OK\r\nX-Left: 4\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nh\r\n",
                b"1\r\ni\r\n0\r\n\r\n",
            ],
            1,
        ),
        ([b"HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n", OK], 1),
        ([OK.replace(b"X-Left", b"Connection: close\r\nX-Left")], 2),
        ([b"HTTP/1.0 200 OK\r\nX-Left: 4\r\n\r\nh", b"i", HANG_UP], 2),
        ([OK + OK.replace(b"hi", b"no")], 2),
    ],
    ids=["a byte at a time", "chunked", "after a notice", "closing", "no length", "one too many"],
)
def test_a_reply_is_read_whole_however_it_comes(run, script, opened):
    async def play():
        async with serving(script, [OK]) as (client, seen):
            replies = [await ask(client), await ask(client)]
        assert [(r.status, r.headers[b"x-left"], r.body) for r in replies] == [
            (200, b"4", b"hi")
        ] * 2
        assert seen.opened == opened

    run(play())


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ([HANG_UP], ConnectionError),
        ([OK[:-1], HANG_UP], ConnectionError),
        (
            [b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\nh\r\n", HANG_UP],
            ConnectionError,
        ),
        ([b"Hello there\r\n\r\n"], ConnectionError),
        ([SILENCE], TimeoutError),
        ([OK[:-1]], TimeoutError),
    ],
    ids=["cut", "cut short", "cut between chunks", "not HTTP", "silent", "stalled"],
)
def test_a_broken_reply_is_an_error_and_spoils_no_other(run, script, error):
    async def play():
        seconds = 0.5 if error is TimeoutError else 30
        async with serving([OK], script, [OK], reply_seconds=seconds) as (client, seen):
            await ask(client)
            with pytest.raises(error):
                await ask(client)
            assert (await ask(client)).body == b"hi" and seen.opened == 2

    run(play())


def test_a_slow_request_holds_up_no_other_and_its_reply_reaches_no_other(run):
    async def play():
        async with serving([OK[:-1]], [OK], [OK]) as (client, seen):
            slow = asyncio.create_task(ask(client))
            while not seen.requests:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            assert (await ask(client)).body == b"hi"
            slow.cancel()
            await seen.closed.wait()
            assert (await ask(client)).body == b"hi" and seen.opened == 2

    run(play())


@pytest.mark.parametrize("closer", ["client", "server"])
def test_an_idle_connection_is_let_go(run, closer):
    async def play():
        script = [OK, HANG_UP] if closer == "server" else [OK]
        seconds = {"reply_seconds": 0.5, "idle_seconds": 0.1} if closer == "client" else {}
        async with serving(script, [OK], **seconds) as (client, seen):
            await ask(client)
            async with asyncio.timeout(20):
                while client.open:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
            assert (await ask(client)).body == b"hi" and seen.opened == 2

    run(play())


@pytest.mark.parametrize(
    ("trusted", "name", "works"),
    [(True, "127.0.0.1", True), (False, "127.0.0.1", False), (True, "other.example", False)],
)
def test_tls_checks_the_certificate_and_its_name(run, tmp_path, monkeypatch, trusted, name, works):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(name).configure_cert(tls)
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "trusted.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "trusted.pem"))

    async def play():
        async with serving([OK], [OK], tls=tls) as (client, seen):
            if works:
                replies = [await ask(client, b"x" * 3_000_000), await ask(client)]
                assert [reply.body for reply in replies] == [b"hi"] * 2 and seen.opened == 1
            else:
                with pytest.raises(ssl.SSLCertVerificationError):
                    await ask(client)
                assert seen.requests == []

    run(play())


@pytest.mark.parametrize("path", ["/a b", "/a\r\nHost: b", "/a\n", "/é", "a"])
async def test_a_path_cannot_break_out_of_its_line(path):
    async with serving() as (client, seen):
        with pytest.raises(ValueError, match="percent-encoded"):
            await client.send("GET", path, b"", "")
        assert seen.opened == 0
