"""Heavy work, in a process of its own. A busy thread would slow every live game's saves."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_running: set[subprocess.Popen[bytes]] = set()


class TookTooLong(Exception):
    """The work passed its time limit, and was killed."""


class WorkerDied(Exception):
    """The process ended without an answer: out of memory, say."""


async def run_apart(function: Callable[..., T], *args: Any, seconds: float) -> T:
    """Call a module-level function in a new process. Returns or raises what it does."""
    result: T = await asyncio.to_thread(_call, function, args, seconds)
    return result


def stop_all() -> None:
    """Kill whatever is still at work, so that shutting down need not wait for it."""
    for process in list(_running):
        process.kill()


def _call(function: Callable[..., Any], args: tuple[Any, ...], seconds: float) -> Any:
    # -P keeps the working directory off the path: it may hold another package named `bot`.
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        _running.add(process)
        try:
            answer, _ = process.communicate(pickle.dumps((function, args)), timeout=seconds)
        except subprocess.TimeoutExpired:
            process.kill()
            raise TookTooLong(f"{function.__name__} took more than {seconds:g} s") from None
        finally:
            _running.discard(process)
    if process.returncode:
        raise WorkerDied(f"{function.__name__} ended with status {process.returncode}")
    failed, value = pickle.loads(answer)
    if failed:
        raise value
    return value


def _work() -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    # Anything that a library prints must stay out of the answer.
    answer, sys.stdout = sys.stdout.buffer, sys.stderr
    function, args = pickle.load(sys.stdin.buffer)
    try:
        outcome = False, function(*args)
    except Exception as error:
        outcome = True, error
    pickle.dump(outcome, answer)
    answer.flush()


if __name__ == "__main__":
    _work()
