"""A database as a file: whose it is, whether it is sound, and copying it whole."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.problems import Problem

APPLICATION_ID = int.from_bytes(b"Tgte")  # in the file's header, to tell it from other databases


class DatabaseProblem(Problem):
    """The file can't be used."""


def beside(path: Path, suffix: str) -> Path:
    real = path.resolve()  # SQLite keeps its log beside the file, not beside a link to it
    return real.with_name(real.name + suffix)


def _foreign(path: Path) -> DatabaseProblem:
    return DatabaseProblem(f"{path} isn't a Tailgate database. It was left as it is.")


def _damaged(path: Path, how: object) -> DatabaseProblem:
    detail = " ".join(str(how).replace("*** in database main ***", "").split())[:120]
    return DatabaseProblem(f"{path} is damaged ({detail}). Restore a sound backup.")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns SQLite's and the system's errors into one line about the file."""
    try:
        yield
    except sqlite3.Error as error:
        kind = getattr(error, "sqlite_errorname", "")
        if kind == "SQLITE_NOTADB":
            raise _foreign(path) from error
        if kind.startswith("SQLITE_CORRUPT"):
            raise _damaged(path, error) from error
        raise DatabaseProblem(f"Can't use {path}: {error}.") from error
    except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes
        raise _damaged(path, "its schema is unreadable") from error
    except OSError as error:
        raise DatabaseProblem(f"Can't use {path}: {error.strerror}.") from error


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that can neither create the file nor change what is in it."""
    with explained(path):
        if not path.is_file():
            raise DatabaseProblem(f"There is no database at {path}.")
        uri = f"{path.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
            yield connection


def schema_version(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Refuses another program's."""
    owner, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise _foreign(path)
    return int(version)


def check_intact(connection: sqlite3.Connection, path: Path, *, indexes: bool = False) -> None:
    check = "integrity_check" if indexes else "quick_check"
    (verdict,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
    if verdict != "ok":
        raise _damaged(path, verdict)


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Write a snapshot as one file, which appears whole or not at all. Writers needn't wait."""
    try:
        with tempfile.TemporaryDirectory(prefix=".tailgate-", dir=target.parent) as folder:
            partial = Path(folder, "partial")
            partial.touch(mode=0o600)
            with closing(sqlite3.connect(partial, isolation_level=None)) as snapshot:
                source.backup(snapshot)
                snapshot.execute("PRAGMA journal_mode=DELETE")
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(target)
    except (OSError, sqlite3.OperationalError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise DatabaseProblem(f"Can't write {target}: {cause}.") from error
