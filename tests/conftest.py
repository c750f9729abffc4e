import pytest
from hypothesis import HealthCheck, settings

from bot.storage.database import Database

pytest_plugins = ["tests.sim.fixtures", "tests.demo.fixtures"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "test.db")
    await database.open()
    yield database
    await database.close()
