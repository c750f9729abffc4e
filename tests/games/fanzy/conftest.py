from functools import partial

import pytest

from tests.games.fanzy.script import Script
from tests.games.fanzy.table import Table


@pytest.fixture
def seat(monkeypatch):
    """Makes a Table."""
    return partial(Table, Script(monkeypatch))
