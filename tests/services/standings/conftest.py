import pytest

from tests.services.standings.books import Books


@pytest.fixture
def books(db):
    return Books(db)
