"""Brings a database file up to the newest schema, or says why it can't be used."""

import logging
import os
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bot.storage.files import (
    APPLICATION_ID,
    DatabaseProblem,
    beside,
    check_intact,
    copy,
    explained,
    schema_version,
)

log = logging.getLogger(__name__)


def scripts() -> dict[int, str]:
    """Each migration's SQL, by the version that it leads to."""
    folder = files("bot.data") / "migrations"
    found = {
        int(file.name.split("_")[0]): file.read_text("utf-8")
        for file in folder.iterdir()
        if file.name.endswith(".sql")
    }
    return dict(sorted(found.items()))


def usable_version(connection: sqlite3.Connection, path: Path) -> int:
    """The schema version of a sound database that this Tailgate can open; 0 if it is empty."""
    version, newest = schema_version(connection, path), max(scripts())
    if version > newest:
        raise DatabaseProblem(
            f"{path} is from a newer Tailgate (schema {version}; this one knows {newest}). "
            "Upgrade Tailgate, or restore an older backup."
        )
    check_intact(connection, path)
    return version


def check_writable(path: Path) -> None:
    """SQLite needs the folder too, for the write-ahead log."""
    if path.is_dir():
        raise DatabaseProblem(f"{path} is a folder. TAILGATE_DATABASE must name a file.")
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise DatabaseProblem(f"Can't write in {folder}. Check its owner and permissions.")
    for file in (path, beside(path, "-wal"), beside(path, "-shm")):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            raise DatabaseProblem(f"Can't write to {file}. Check its owner and permissions.")


def migrate(path: Path) -> None:
    with explained(path):
        check_writable(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            current = usable_version(connection, path)
            connection.execute("PRAGMA journal_mode=WAL")
            pending = {version: sql for version, sql in scripts().items() if version > current}
            if pending and current:
                backup = beside(path, f".schema-{current}.backup")
                copy(connection, backup)
                log.info("Upgrading the database to schema %d. Backup: %s", max(pending), backup)
            if pending:
                _apply(connection, pending, path)


def _apply(connection: sqlite3.Connection, pending: dict[int, str], path: Path) -> None:
    """All in one transaction, so that after a failure the older Tailgate still opens the file."""
    try:
        # Foreign keys are off, which lets a script rebuild a table, and are checked at the end.
        connection.executescript("\n;".join(["BEGIN IMMEDIATE", *pending.values()]))
        if broken := connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.IntegrityError(f"a row of {broken[0]} refers to nothing")
        connection.execute(f"PRAGMA application_id={APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version={max(pending)}")
        connection.commit()
    except sqlite3.Error as error:
        connection.rollback()
        raise DatabaseProblem(
            f"Upgrading {path} to schema {max(pending)} failed, and nothing was changed: {error}."
        ) from error
