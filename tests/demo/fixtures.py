"""Fixtures for playing the demo in a browser."""

import pytest


# Playwright's event loop must be gone before the next asyncio test, so no wider scope will do.
@pytest.fixture(scope="module")
def browser():
    from tests.demo.driver import chromium, find_chromium  # late: only these tests need Playwright

    if not find_chromium():
        pytest.skip("No chromium on PATH. On Debian: apt-get install chromium")
    with chromium() as browser:
        yield browser
