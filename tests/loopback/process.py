"""`tailgate run` as a process of its own, which knows of no Discord but the loopback."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]


class Bot:
    """Keyword arguments are settings, without the TAILGATE_ prefix: `shards=2`."""

    def __init__(self, discord, folder, *, command=None, **settings):
        self.discord, self.folder, self.settings = discord, Path(folder), settings
        self.command = command or [sys.executable, "-m", "bot", "run"]
        self.database = self.folder / "tailgate.db"
        self.token = discord.token
        self.log_file = self.folder / f"bot-{discord.snowflake()}.log"
        self._process = self._reader = None
        self._trust = {}
        if discord.authority:
            discord.authority.cert_pem.write_to_path(pem := self.folder / "authority.pem")
            self._trust = {"SSL_CERT_FILE": str(pem)}

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def environment(self):
        # No proxy, token or setting of the developer's may reach it.
        kept = ("PATH", "HOME", "LANG", "TMPDIR", "HF_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")
        kept += ("MALLOC_MMAP_THRESHOLD_",)  # for the soak
        settings = {
            "database": self.database,
            "judge": "words",
            "api_url": self.discord.api_url,
            "gateway_url": self.discord.gateway_url,
        } | self.settings
        return (
            {name: os.environ[name] for name in kept if name in os.environ}
            | {f"TAILGATE_{name.upper()}": str(value) for name, value in settings.items()}
            | {"DISCORD_TOKEN": self.token, "HF_HUB_OFFLINE": "1", "PYTHONPATH": str(ROOT)}
            | self._trust
        )

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self.log_file.read_text() if self.log_file.exists() else ""

    def rows(self, sql, *params):
        address = f"file:{self.database}?mode=ro"
        self._reader = self._reader or sqlite3.connect(address, uri=True, timeout=30)
        try:
            return self._reader.execute(sql, params).fetchall()
        finally:
            if not self.running:
                self._stop_reading()

    def _stop_reading(self):
        """An open connection would spare the next start its recovery from the log."""
        if self._reader:
            self._reader.close()
        self._reader = None

    async def launch(self):
        assert not self.running
        self._stop_reading()
        self._process = await self._spawn()

    async def _spawn(self):
        with self.log_file.open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.folder,
                env=self.environment,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    async def start(self):
        gateway = self.discord.gateway
        gateway.sessions.clear()
        await self.launch()
        shards = self.settings.get("shards", self.discord.shards)
        await self.discord.until(lambda: len(gateway.connected) == shards or not self.running, 120)
        assert self.running, self.log

    async def exited(self):
        """Waits for it to end by itself, and returns its status."""
        self._stop_reading()
        async with asyncio.timeout(120):
            return await self._process.wait()

    async def stop(self):
        self._process.terminate()
        return await self.exited()

    def shoot(self):
        """`kill -9`, of its workers too, this instant."""
        if self.running:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)

    async def kill(self):
        self.shoot()
        if self._process:
            await self.exited()
