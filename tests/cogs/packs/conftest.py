import pytest

from tests.services.library.stock import numbered, stock


@pytest.fixture
async def ours(sim):
    """A pack of twelve questions, from "Room 0?" to "Room 11?"."""
    return await sim.run(stock(sim.db, "Ours", numbered(12), sim.server.id, "The committee"))
