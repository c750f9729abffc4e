"""The time and memory that reading one file may take, in the bot and on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.language import tr
from bot.packs import PackError
from bot.services.workers import Cap, TookTooLong, WorkerDied

# With what it takes to start the reader and hear from it, these come to 10 s and 400 MB.
CAP = Cap(cpu_seconds=9, megabytes=340)  # of CPU, so that a busy host doesn't refuse a good file
WAIT_SECONDS = 60  # by the clock, whatever holds it up


@contextmanager
def refusing_heavy_files() -> Iterator[None]:
    try:
        yield
    except (TookTooLong, WorkerDied) as error:
        slow = isinstance(error, TookTooLong)
        cause = (
            tr("Reading the file takes too long.")
            if slow
            else tr("Reading the file needs over {most} MB of memory.", most=CAP.megabytes)
        )
        advice = tr(
            "Save it as CSV, without any very long or far-off cells, or split it, and try again."
        )
        raise PackError(f"{cause} {advice}") from error
