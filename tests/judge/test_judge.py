import asyncio
import hashlib
import logging

import pytest

from bot.judge import Judge, model
from bot.judge import judge as judge_module
from tests.judge.cases import board

ROOM = board("Couch; Dog; Lamp", "Name something you see in a living room.")


@pytest.fixture
async def judge(caplog):
    caplog.set_level(logging.INFO, "bot.judge")
    judge = Judge("meaning")
    yield judge
    await judge.close()


async def logged(caplog, words):
    async with asyncio.timeout(60):
        while words not in caplog.text:  # noqa: ASYNC110 - a thread writes the log
            await asyncio.sleep(0.02)


@pytest.fixture
def small_model(hub, monkeypatch):
    hub.files = {model.TOKENIZER: b"{}", model.WEIGHTS: b"weights" * 1000}
    digests = {name: hashlib.sha256(body).hexdigest() for name, body in hub.files.items()}
    monkeypatch.setattr(model, "SHA256", digests)
    return hub


def test_fetching_downloads_once_with_progress_and_mends_damage(small_model, caplog):
    caplog.set_level(logging.INFO, "bot.judge")
    assert not model.is_present()
    weights = model.fetch() / model.WEIGHTS
    assert model.is_present()
    assert "Downloading the judge's model: 100%" in caplog.text

    small_model.asked.clear()
    model.fetch()
    assert not small_model.asked.is_set()

    weights.write_bytes(b"cut short")
    assert model.missing() == [model.WEIGHTS]
    model.fetch()
    assert weights.read_bytes() == small_model.files[model.WEIGHTS]


def test_other_files_than_the_pinned_ones_are_refused(small_model):
    small_model.files[model.WEIGHTS] = b"something else"
    with pytest.raises(model.ModelProblem, match="not the expected ones"):
        model.fetch()


async def test_a_failed_download_leaves_games_on_words_and_says_so(hub, judge, caplog):
    judge.start()
    await logged(caplog, "next try in 30 minutes")
    [warning] = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert "403" in warning
    assert "judges by `words`" in warning
    assert judge.in_use == "words"
    assert [await judge.rule(ROOM, guess) for guess in ("dogs", "sofa")] == [1, None]


async def test_games_go_on_during_a_download_and_closing_stops_it(hub, judge, caplog):
    hub.answering.clear()
    judge.start()
    assert await asyncio.to_thread(hub.asked.wait, 60)
    assert await judge.rule(ROOM, "lamps") == 2
    await asyncio.wait_for(judge.close(), 10)
    assert "WARNING" not in caplog.text


async def test_a_later_try_switches_to_meaning(meaning, request, judge, caplog, monkeypatch):
    files = {name: (model.folder() / name).read_bytes() for name in model.SHA256}
    hub = request.getfixturevalue("hub")
    monkeypatch.setattr(judge_module, "RETRY_SECONDS", 0)
    judge.start()
    await logged(caplog, "next try")
    hub.files = files
    await logged(caplog, "judges by `meaning`")
    judge.prepare(ROOM)
    assert await judge.rule(ROOM, "sofa") == 0


async def test_words_never_downloads(hub):
    judge = Judge("words")
    judge.start()
    assert await judge.rule(ROOM, "the dog") == 1
    await judge.close()
    assert not hub.asked.is_set()
