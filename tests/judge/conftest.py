import pytest

from bot.judge import model
from bot.judge.judge import load_meaning
from tests.judge import cases
from tests.judge.hub import serving


@pytest.fixture(scope="session")
def meaning():
    if cases.PROTOQA:  # a full run, which is worth a download
        model.fetch()
    if not model.is_present():
        pytest.skip("the judge's model is not on this machine")
    return load_meaning()


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path / "cache") as server:
        yield server
