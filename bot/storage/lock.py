"""One process to a database. The system drops the lock when its holder dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.storage.files import DatabaseProblem


@contextmanager
def hold(database: Path) -> Iterator[None]:
    path = database.resolve()
    lock = FileLock(path.with_name(f"{path.name}.lock"), blocking=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise DatabaseProblem(f"Tailgate is already running on {path}. Stop it first.") from None
    except OSError as error:
        raise DatabaseProblem(f"Can't write in {path.parent}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
