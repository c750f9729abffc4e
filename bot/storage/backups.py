"""Backing up a database that may be in use, and putting a backup in its place."""

import os
import shutil
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from bot.storage import lock
from bot.storage.files import (
    DatabaseProblem,
    beside,
    check_intact,
    copy,
    explained,
    reading,
    schema_version,
)
from bot.storage.migrations import check_writable, usable_version


def back_up(database: Path, target: Path) -> None:
    """An earlier backup at `target` is replaced; any other file there is not."""
    with explained(target):
        _refuse_own_file(database, target)
        if target.exists() and not _is_replaceable(target):
            raise DatabaseProblem(f"{target} exists and isn't a backup. Choose another name.")
    with reading(database) as connection:
        # One read transaction, so that what is checked is what is copied.
        connection.execute("BEGIN")
        if not schema_version(connection, database):
            raise DatabaseProblem(f"{database} is empty, so there is nothing to back up.")
        check_intact(connection, database, indexes=True)
        copy(connection, target.resolve())


def restore(database: Path, backup: Path) -> Path | None:
    """Returns where the replaced database was kept, if there was one."""
    with reading(backup) as connection:
        _refuse_own_file(database, backup)
        if not usable_version(connection, backup):
            raise DatabaseProblem(f"{backup} is empty, so it can't be a backup.")
        check_intact(connection, backup, indexes=True)
        with lock.hold(database), explained(database):
            check_writable(database)
            incoming = beside(database, ".restoring")
            copy(connection, incoming)
            try:
                return _swap_in(incoming, database.resolve())
            finally:
                incoming.unlink(missing_ok=True)


def _swap_in(incoming: Path, database: Path) -> Path | None:
    kept = None
    if database.exists():
        names = (beside(database, f".replaced-{number}") for number in count(1))
        kept = next(name for name in names if not name.exists())
        # Byte for byte, with its log: it may be too damaged for SQLite to read.
        for suffix in ("", "-wal"):
            if (file := beside(database, suffix)).exists():
                shutil.copy2(file, beside(kept, suffix))
        shutil.copymode(database, incoming)
    if sys.platform != "win32":  # restored by root, it must still be the bot's to open
        owner = (database if kept else database.parent).stat()
        with suppress(PermissionError):
            os.chown(incoming, owner.st_uid, owner.st_gid)
    # The old file's log would be replayed into the new one.
    for suffix in ("-wal", "-shm", "-journal"):
        beside(database, suffix).unlink(missing_ok=True)
    incoming.replace(database)
    return kept


def _refuse_own_file(database: Path, other: Path) -> None:
    own = [beside(database, suffix) for suffix in ("", "-wal", "-shm", "-journal", ".lock")]
    if other.resolve() in own or (other.exists() and own[0].exists() and other.samefile(own[0])):
        raise DatabaseProblem(f"{other} is the live database, or part of it. Choose another file.")


def _is_replaceable(path: Path) -> bool:
    if beside(path, "-wal").exists():  # some other bot's live database
        return False
    try:
        with reading(path) as connection:
            schema_version(connection, path)
    except DatabaseProblem:
        return False
    return True
