"""Brings a database file up to the newest schema."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path


class DatabaseProblem(Exception):
    """The file can't be used. The message is one line for the operator."""


def scripts() -> dict[int, str]:
    """Each migration's SQL, by the version that it leads to."""
    folder = files("bot.data") / "migrations"
    found = {
        int(file.name.split("_")[0]): file.read_text("utf-8")
        for file in folder.iterdir()
        if file.name.endswith(".sql")
    }
    return dict(sorted(found.items()))


def migrate(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
        (current,) = connection.execute("PRAGMA user_version").fetchone()
        for version, script in scripts().items():
            if version > current:
                connection.executescript(
                    f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version={version};\nCOMMIT;"
                )
