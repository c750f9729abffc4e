import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.cli import main
from bot.storage import lock
from bot.storage.migrations import migrate
from tests.storage.test_migrations import SPOILED, add_game, dump, scribble, sql


@pytest.fixture
def live(tmp_path, monkeypatch):
    path = tmp_path / "data #1?" / "tailgate.db"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAILGATE_DATABASE", str(path))
    migrate(path)
    add_game(path, "first")
    return path


@pytest.fixture
def backup(live, tmp_path):
    assert main(["backup", "backup.db"]) == 0
    return tmp_path / "backup.db"


def complaint(capsys, *argv):
    assert main([str(part) for part in argv]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def games(path):
    return [name for (name,) in sql(path, "SELECT id FROM live_games ORDER BY id")]


def test_a_backup_taken_during_writes_is_one_consistent_file(live, tmp_path):
    stop, started = threading.Event(), threading.Event()

    def write_pairs():
        with closing(sqlite3.connect(live, timeout=0)) as connection:
            while not stop.wait(0.001):
                with connection:
                    connection.executemany("INSERT INTO pairs VALUES (?)", [(1,), (-1,)])
                started.set()

    sql(live, "CREATE TABLE pairs (half)")
    writer = threading.Thread(target=write_pairs)
    with lock.hold(live):
        writer.start()
        try:
            assert started.wait(30)
            for _ in range(5):
                assert main(["backup", "backup.db"]) == 0
                assert sql(tmp_path / "backup.db", "SELECT sum(half) FROM pairs") == [(0,)]
            assert writer.is_alive()  # it was never made to wait
        finally:
            stop.set()
            writer.join()
    assert {file.name for file in tmp_path.iterdir()} == {"backup.db", live.parent.name}


def test_a_backup_never_overwrites_anything_but_a_backup(live, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    (tmp_path / "link").symlink_to(live)
    assert "isn't a backup" in complaint(capsys, "backup", "notes.txt")
    assert "isn't a backup" in complaint(capsys, "backup", ".")
    assert "Can't write" in complaint(capsys, "backup", "nowhere/backup.db")
    for own in (live, "link", f"{live}-wal"):
        assert "live database" in complaint(capsys, "backup", own)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_damaged_or_missing_database_leaves_the_last_backup(live, backup, capsys):
    scribble(live)
    assert "is damaged" in complaint(capsys, "backup", backup)
    live.unlink()
    assert "no database" in complaint(capsys, "backup", backup)
    assert games(backup) == ["first"] and not live.exists()


def test_restoring_after_a_crash_drops_the_old_log_and_keeps_what_it_replaced(live, backup):
    log = live.with_name("tailgate.db-wal")
    with closing(sqlite3.connect(live)) as still_open:
        still_open.execute("SELECT * FROM live_games").fetchall()
        add_game(live, "second")
        left_behind = {file: file.read_bytes() for file in (live, log)}
    for file, content in left_behind.items():
        file.write_bytes(content)

    assert main(["restore", str(backup)]) == 0
    migrate(live)
    assert dump(live) == dump(backup)
    assert games(live.with_name("tailgate.db.replaced-1")) == ["first", "second"]


@pytest.mark.parametrize("disaster", [scribble, lambda live: shutil.rmtree(live.parent)])
def test_restoring_over_a_damaged_database_or_none(live, backup, disaster):
    disaster(live)
    assert main(["restore", str(backup)]) == 0
    assert games(live) == ["first"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        *SPOILED,
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.unlink(), "no database"),
    ],
)
def test_a_bad_backup_changes_nothing(live, backup, capsys, spoil, cause):
    spoil(backup)
    before = live.read_bytes()
    assert cause in complaint(capsys, "restore", backup)
    assert live.read_bytes() == before


def test_restoring_is_refused_while_the_bot_runs(live, backup, capsys):
    add_game(live, "second")
    with lock.hold(live):
        assert "Stop it first" in complaint(capsys, "restore", backup)
    assert games(live) == ["first", "second"]
