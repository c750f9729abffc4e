"""Brief writes commit on the event loop, but never wait there."""

import asyncio
import sqlite3
from contextlib import closing, suppress

import pytest

from bot.storage import database, shortcut
from bot.storage.database import Database


@pytest.fixture
async def db(tmp_path, monkeypatch):
    # A busy machine must neither pass for a slow disk nor outlast the wait for a lock.
    monkeypatch.setattr(shortcut, "SLOW_SECONDS", 60)
    monkeypatch.setattr(database, "BUSY_SECONDS", 60)
    db = Database(tmp_path / "tailgate.db")
    await db.open()
    await db.write("CREATE TABLE notes (note UNIQUE)")
    yield db
    await db.close()


async def statement(db, note):
    await db.write("INSERT INTO notes VALUES (?)", [note], brief=True)


async def transaction(db, note):
    async with db.transaction(brief=True) as tx:
        await tx.run_many("INSERT INTO notes VALUES (?)", [[note]])
        assert await tx.value("SELECT count(*) FROM notes WHERE note = ?", [note]) == 1


async def at_once(write):
    task = asyncio.create_task(write)
    await asyncio.sleep(0)
    done = task.done()
    await task
    return done


async def notes(db):
    return [row[0] for row in await db.rows("SELECT note FROM notes ORDER BY rowid")]


@pytest.mark.parametrize("write", [statement, transaction])
async def test_it_is_committed_without_leaving_the_loop(db, write):
    assert await at_once(write(db, "a"))
    with pytest.raises(sqlite3.IntegrityError):
        await write(db, "a")
    assert await at_once(write(db, "b"))
    assert await notes(db) == ["a", "b"]


@pytest.mark.parametrize("write", [statement, transaction])
async def test_another_programs_lock_is_waited_for_off_the_loop(db, write):
    with closing(sqlite3.connect(db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.05, other.rollback)
        assert not await at_once(write(db, "a"))
    assert await notes(db) == ["a"]


async def test_a_failed_transaction_leaves_nothing(db):
    with suppress(sqlite3.IntegrityError):
        async with db.transaction(brief=True) as tx:
            await tx.run("INSERT INTO notes VALUES ('a')")
            await tx.run("INSERT INTO notes VALUES ('a')")
    await statement(db, "b")
    assert await notes(db) == ["b"]


async def test_a_slow_disk_is_left_to_the_thread_for_a_while(db, monkeypatch):
    monkeypatch.setattr(shortcut, "SLOW_SECONDS", -1)
    monkeypatch.setattr(shortcut, "REST_SECONDS", 60)
    assert [await at_once(statement(db, note)) for note in "abc"] == [True, False, False]
    assert await notes(db) == list("abc")


async def test_a_slow_commit_counts_as_a_slow_disk_too(db, monkeypatch):
    monkeypatch.setattr(shortcut, "REST_SECONDS", 60)
    async with db.transaction(brief=True) as tx:
        await tx.run("INSERT INTO notes VALUES ('a')")
        monkeypatch.setattr(shortcut, "SLOW_SECONDS", -1)
    assert not await at_once(statement(db, "b"))
    assert await notes(db) == ["a", "b"]


async def test_the_log_is_still_checkpointed(db):
    for number in range(3000):
        await statement(db, number)
    pages = db.path.with_name("tailgate.db-wal").stat().st_size / 4096
    assert pages < 2000 and await notes(db) == list(range(3000))


async def test_it_keeps_foreign_keys_and_zeroes_what_it_deletes(db):
    async with db.transaction(brief=True) as tx:
        names = ("foreign_keys", "secure_delete", "synchronous")
        assert [await tx.value(f"PRAGMA {name}") for name in names] == [1, 1, 1]
