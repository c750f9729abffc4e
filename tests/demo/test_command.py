"""`tailgate demo` as a process: what it prints, what it touches and how it stops."""

import signal
import socket
import subprocess
import sys
import urllib.request

import psutil
import pytest

from bot.cli import main
from tests.demo.driver import demo_process


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_keeps_to_itself_and_stops_cleanly(tmp_path, stop):
    (scratch := tmp_path / "scratch").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as operators:
        port = operators.getsockname()[1]
        environment = {
            "TMPDIR": str(scratch),
            "DISCORD_TOKEN": "the operator's",
            "TAILGATE_DATABASE": str(tmp_path / "live.db"),
            "TAILGATE_API_URL": f"http://127.0.0.1:{port}/api",
            "TAILGATE_GATEWAY_URL": f"ws://127.0.0.1:{port}",
            "TAILGATE_HEALTH_PORT": str(port),
        }
        with demo_process(stderr=subprocess.PIPE, **environment) as (process, url):
            (listening,) = psutil.Process(process.pid).net_connections()
            assert url.startswith(f"http://127.0.0.1:{listening.laddr.port}/#")
            assert listening.laddr.ip == "127.0.0.1"
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(url) as page:
                assert b"<title>Tailgate demo" in page.read()
            assert list(scratch.glob("*/demo.db"))

            process.send_signal(stop)
            assert process.communicate(timeout=60)[1] == ""
            assert process.returncode == 0
        operators.setblocking(False)
        with pytest.raises(BlockingIOError):
            operators.accept()
    assert list(tmp_path.rglob("*")) == [scratch]


def refusal(capsys, *arguments):
    assert main(["demo", "--no-browser", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_a_busy_port_is_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"can't use port {port}" in refusal(capsys, "--port", str(port))


def test_an_impossible_port_is_one_line(capsys):
    assert "not 70000" in refusal(capsys, "--port", "70000")


def test_a_missing_extra_is_one_line(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert "[demo] extra" in refusal(capsys)
