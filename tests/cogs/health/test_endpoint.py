import socket

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.loopback import Bot, Discord


def listening(bot):
    sockets = psutil.Process(bot.pid).net_connections()
    return [tuple(one.laddr) for one in sockets if one.status == psutil.CONN_LISTEN]


async def test_health_and_metrics_follow_the_bot(tmp_path, unused_tcp_port):
    async with (
        Discord() as discord,
        Bot(discord, tmp_path, health_port=unused_tcp_port) as bot,
        aiohttp.ClientSession(f"http://127.0.0.1:{unused_tcp_port}") as http,
    ):

        async def health():
            async with http.get("/health") as response:
                return response.status, (await response.json())["problems"]

        ana = discord.add_server().add_channel().add_person("Ana")
        not_yet = discord.inject("gateway", hold=True)
        await bot.launch()
        await discord.until(lambda: not_yet.hits, 120)
        assert await health() == (503, ["shard 0 is not connected"])

        not_yet.release()
        await discord.until(lambda: discord.gateway.connected, 120)
        await ana.slash("fanzy start").shown()
        assert await health() == (200, [])
        assert listening(bot) == [("127.0.0.1", unused_tcp_port)]

        async with http.get("/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        figures = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
        assert figures["tailgate_presses_total",] == figures["tailgate_servers",] == 1
        assert figures["tailgate_live_games", "fanzy"] == figures["tailgate_shard_up", "0"] == 1
        assert figures["tailgate_judge_in_use", "words"] == 1
        assert figures["tailgate_errors_total",] == 0
        assert await bot.stop() == 0


async def test_nothing_listens_by_default(tmp_path):
    async with Discord() as discord, Bot(discord, tmp_path) as bot:
        await bot.start()
        assert listening(bot) == []


async def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with Discord() as discord, Bot(discord, tmp_path, health_port=port) as bot:
            await bot.launch()
            assert await bot.exited() == 1
    assert "Traceback" not in bot.log
    assert f"Can't listen on 127.0.0.1:{port}" in bot.log.splitlines()[-1]
