"""Retries and rate limits of requests made with a press's token."""

import discord
import pytest
from discord.http import Route

from cogs.common import token_adapter
from cogs.common.connections import Connections
from tests.loopback import Discord, faults

TEXT = {"components": [{"type": 10, "content": "Hello"}], "flags": 1 << 15}


@pytest.fixture
async def loopback():
    async with Discord(deadline=30) as loopback:
        yield loopback


@pytest.fixture
async def new_message(loopback, monkeypatch):
    """Answers a new press with a message, and returns a function that edits it."""
    monkeypatch.setattr(Route, "BASE", loopback.api_url)
    monkeypatch.setattr(token_adapter, "WAITS", (0.0,) * len(token_adapter.WAITS))
    connections = Connections(loopback.api_url, "Tester", reply_seconds=15)
    adapter = token_adapter.TokenAdapter(connections)
    ana = loopback.add_server().add_channel().add_person("Ana")

    async def new_message():
        press = ana.slash("help")
        answer = discord.http.MultipartParameters({"type": 4, "data": TEXT}, None, None)
        await adapter.create_interaction_response(
            press.id, press.token, session=None, params=answer
        )
        edit = adapter.edit_original_interaction_response
        return lambda: edit(1, press.token, session=None, payload=TEXT)

    yield new_message
    connections.close()


def edits(loopback):
    return [request.status for request in loopback.requests if request.route == "edit_original"]


async def test_a_token_with_no_request_left_waits_and_earns_no_429(
    loopback, new_message, monkeypatch
):
    monkeypatch.setitem(faults.BUCKETS, "webhook", (2, 0.2))
    edit = await new_message()
    for _ in range(7):
        assert (await edit())["components"][0]["content"] == "Hello"
    assert edits(loopback) == [200] * 7


async def test_a_429_is_waited_out(loopback, new_message):
    edit = await new_message()
    loopback.inject("edit_original", status=429, retry_after=0.2)
    await edit()
    refused, taken = loopback.requests[-2:]
    assert edits(loopback) == [429, 200] and taken.at - refused.at > 0.19


async def test_a_long_429_rests_its_token_and_no_other(loopback, new_message):
    edit, edit_another = await new_message(), await new_message()
    loopback.inject("edit_original", status=429, retry_after=600)
    for _ in range(3):
        with pytest.raises(discord.RateLimited):
            await edit()
    await edit_another()
    assert edits(loopback) == [429, 200]


@pytest.mark.parametrize(
    ("status", "error", "tries"),
    [
        (400, discord.HTTPException, 1),
        (401, discord.HTTPException, 1),
        (403, discord.Forbidden, 1),
        (404, discord.NotFound, 1),
        (502, discord.DiscordServerError, 5),
    ],
)
async def test_only_a_5xx_is_tried_again(loopback, new_message, monkeypatch, status, error, tries):
    monkeypatch.setitem(faults.BUCKETS, "webhook", (100, 1.0))
    edit = await new_message()
    loopback.inject("edit_original", status=status, code=12345, times=100)
    with pytest.raises(error, match=rf"{status} \w+.*12345.*Injected") as raised:
        await edit()
    assert type(raised.value) is error and edits(loopback) == [status] * tries


@pytest.mark.parametrize("page", [b"<html>Error 1015</html>", b'{"retry_after": 0}', b"\xff"])
async def test_a_429_from_cloudflare_is_not_tried_again(loopback, new_message, page):
    edit = await new_message()
    loopback.inject("edit_original", status=429, page=page, times=100)
    with pytest.raises(discord.HTTPException, match="429"):
        await edit()
    assert edits(loopback) == [429]
