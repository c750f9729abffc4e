import os
import sqlite3
from contextlib import closing

import pytest

from bot.storage import migrations
from bot.storage.files import DatabaseProblem
from bot.storage.migrations import migrate, scripts

NEWEST = max(scripts())


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sql(path, "PRAGMA user_version"), list(connection.iterdump())


def add_game(path, name):
    values = f"'{name}', 'fanzy', 1, abs(random()), 1, zeroblob(9000), '{{}}'"
    sql(
        path,
        f"INSERT INTO live_games (id, game, guild_id, channel_id, format, state, posts) "
        f"VALUES ({values})",
    )


def scribble(path):
    """Overwrite the first page of a table."""
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'live_games'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "new folder" / "tailgate.db"
    migrate(path)
    add_game(path, "first")
    return path


def release(monkeypatch, *more):
    later = scripts() | dict(enumerate(more, NEWEST + 1))
    monkeypatch.setattr(migrations, "scripts", lambda: later)


def test_versions_count_up_from_one():
    assert list(scripts()) == list(range(1, NEWEST + 1))


def test_a_new_or_current_database_needs_no_backup(path):
    migrate(path)
    assert sql(path, "PRAGMA user_version") == [(NEWEST,)]
    assert list(path.parent.iterdir()) == [path]


def test_an_upgrade_is_backed_up_first(path, monkeypatch):
    before = dump(path)
    release(monkeypatch, "DELETE FROM live_games -- no semicolon", "CREATE TABLE later (x);")
    migrate(path)
    assert sql(path, "PRAGMA user_version") == [(NEWEST + 2,)]
    assert sql(path, "SELECT id FROM live_games") == []
    assert dump(path.with_name(f"tailgate.db.schema-{NEWEST}.backup")) == before


@pytest.mark.parametrize(
    "faulty",
    [
        "INSERT INTO nowhere VALUES (1);",
        "CREATE TABLE child (game REFERENCES live_games); INSERT INTO child VALUES ('gone');",
    ],
)
def test_a_failed_upgrade_undoes_even_the_steps_that_worked(path, monkeypatch, faulty):
    before = dump(path)
    release(monkeypatch, "DELETE FROM live_games;", faulty)
    with pytest.raises(DatabaseProblem, match="nothing was changed"):
        migrate(path)
    assert dump(path) == before


def test_no_backup_means_no_upgrade(path, monkeypatch):
    before = dump(path)
    path.with_name(f"tailgate.db.schema-{NEWEST}.backup").mkdir()
    release(monkeypatch, "DELETE FROM live_games;")
    with pytest.raises(DatabaseProblem, match=r"Can't write .*backup"):
        migrate(path)
    assert dump(path) == before


def another_programs(path):
    path.unlink()
    sql(path, "CREATE TABLE notes (text)")


SPOILED = [
    (lambda path: sql(path, f"PRAGMA user_version={NEWEST + 1}"), "from a newer Tailgate"),
    (lambda path: path.write_text("Dear diary\n" * 99), "isn't a Tailgate database"),
    (another_programs, "isn't a Tailgate database"),
    (scribble, "is damaged"),
    (lambda path: os.truncate(path, 10_000), "is damaged"),
]


@pytest.mark.parametrize(("spoil", "cause"), SPOILED)
def test_an_unusable_file_is_one_line_and_is_left_alone(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(DatabaseProblem, match=cause) as problem:
        migrate(path)
    assert str(path) in str(problem.value) and "\n" not in str(problem.value)
    assert path.read_bytes() == before


def test_a_path_that_cannot_be_a_file(path):
    with pytest.raises(DatabaseProblem, match="is a folder"):
        migrate(path.parent)
    with pytest.raises(DatabaseProblem, match="Can't write in"):
        migrate(path / "inside.db")


def test_a_read_only_file(path):
    path.chmod(0o400)
    if os.access(path, os.W_OK):
        pytest.skip("root may write to anything")
    with pytest.raises(DatabaseProblem, match="Can't write to"):
        migrate(path)
