import os
import random
import secrets

import pytest

from bot.settings import Settings
from tests.sim.world import simulate


@pytest.fixture
def sim_settings(tmp_path):
    return Settings(database=tmp_path / "sim.db", judge="words", _env_file=None)


@pytest.fixture
async def sim(sim_settings, monkeypatch):
    from bot.app import build_bot  # late, so that a broken cog fails only the tests that run it

    # Every game's dice and deal follow from its secret.
    luck = random.Random(os.environ.get("TAILGATE_TEST_SEED", "1"))
    monkeypatch.setattr(secrets, "token_hex", lambda size=32: luck.randbytes(size).hex())
    async with simulate(lambda: build_bot(sim_settings)) as sim:
        yield sim


@pytest.fixture
def ana(sim):
    return sim.person("Ana")


@pytest.fixture
def ben(sim):
    return sim.person("Ben")


@pytest.fixture
def cy(sim):
    return sim.person("Cy")


@pytest.fixture
def dee(sim):
    return sim.person("Dee")


@pytest.fixture
def admin(sim):
    return sim.person("Admin", manage_guild=True)


@pytest.fixture
def mod(sim):
    return sim.person("Mod", manage_messages=True)
