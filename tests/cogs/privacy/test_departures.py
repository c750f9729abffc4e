"""A server's data outlasts the bot's removal by 30 days, and an outage for ever."""

from unittest.mock import patch

import pytest
from simcord.backend import serializers
from simcord.gateway import FakeGateway

from bot.storage.departures import servers_with_data

HOUR, DAY = 3600, 86400


@pytest.fixture
async def away(sim):
    """A second server. Both have a card."""
    away = sim.add_server()
    for server in (sim.server, away):
        admin = server.person("Admin", manage_guild=True)
        await admin.slash("cards add", title="Secret Handshake", number=3, teams="Bears")
        await admin.press("Save")
    return away


async def kept(sim, server):
    servers = await servers_with_data(sim.db)
    assert sim.server.id in servers
    return server.id in servers


async def goes_in_thirty_days(sim, server):
    await sim.skip(30 * DAY - 2 * HOUR)
    assert await kept(sim, server)
    await sim.skip(2 * HOUR)
    assert not await kept(sim, server)


async def remove(sim, server):
    """Returns what Discord sends when the bot is invited back."""
    backend = sim.env.backend
    guild = backend.get_guild(server.id)
    joined = dict(serializers.guild_create_payload(backend, guild))
    del joined["unavailable"]
    await server.remove_bot()

    async def invite_back():
        guild.channel_ids.clear()
        backend.guilds[server.id] = guild
        backend.emit("GUILD_CREATE", joined)
        await sim.settle()

    return invite_back


async def test_data_goes_thirty_days_after_a_removal_restart_or_not(sim, away):
    await away.remove_bot()
    await sim.restart()
    await goes_in_thirty_days(sim, away)


async def test_coming_back_cancels_it_and_a_second_removal_starts_again(sim, away):
    invite_back = await remove(sim, away)
    await sim.skip(29 * DAY)
    await invite_back()
    await sim.skip(40 * DAY)
    await away.remove_bot()
    await goes_in_thirty_days(sim, away)


async def test_coming_back_while_the_bot_is_offline_cancels_it_too(sim, away):
    invite_back = await remove(sim, away)
    await sim.disconnect()
    await invite_back()
    await sim.skip(40 * DAY)  # past its time, but the bot can't know that it is still wanted
    await sim.restart()
    await sim.skip(HOUR)
    assert await kept(sim, away)


async def test_an_outage_of_the_server_is_no_removal(sim, away):
    sim.env.backend.emit("GUILD_DELETE", {"id": str(away.id), "unavailable": True})
    for _ in range(3):
        await sim.skip(31 * DAY)
    assert await kept(sim, away)


async def test_nor_is_a_long_disconnection(sim, away):
    await sim.disconnect()
    await sim.skip(31 * DAY)
    await sim.reconnect()
    for _ in range(2):
        await sim.skip(31 * DAY)
    assert await kept(sim, away)


async def test_nor_is_a_failure_to_hear_from_discord_about_it(sim, away):
    sim.env.inject_error("GET", "/guilds/*", status=503, times=None)
    await sim.restart()
    for _ in range(3):
        await sim.skip(31 * DAY)
    assert await kept(sim, away)


async def test_a_removal_while_the_bot_is_stopped_is_noticed_when_it_starts(sim, away):
    await sim.disconnect()
    await away.remove_bot()
    await sim.restart(down=45 * DAY)
    await sim.advance(60)
    await goes_in_thirty_days(sim, away)


async def test_so_is_a_removal_between_two_logins_of_a_running_bot(sim, away):
    await sim.advance(60)
    await sim.disconnect()
    await away.remove_bot()
    feed = FakeGateway.feed

    def as_discord_does(gateway, event, payload):
        if event != "GUILD_DELETE":  # SimCord makes one up
            feed(gateway, event, payload)

    with patch.object(FakeGateway, "feed", as_discord_does):
        await sim.reconnect()
    await sim.advance(HOUR)
    assert sim.bot.get_guild(away.id) is not None
    await goes_in_thirty_days(sim, away)
