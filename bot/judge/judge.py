"""The judge that live games ask."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TYPE_CHECKING, Literal

from bot.games.feud.survey import Question
from bot.judge import model, words
from bot.judge.verdict import Verdict

if TYPE_CHECKING:
    from bot.judge.meaning import Meaning

log = logging.getLogger(__name__)

Mode = Literal["meaning", "words"]
Rule = Callable[[Question, str], Verdict]

RETRY_SECONDS = 30 * 60


@cache
def load_meaning() -> "Meaning":
    """The one copy of the model in this process. Its files must be here already."""
    try:
        from bot.judge.meaning import Meaning  # 35 MB of libraries that `words` can do without
    except ImportError as error:
        raise model.ModelProblem(f"Can't load the judge's model: {error}") from error
    return Meaning()


def load(mode: Mode) -> Rule:
    """A judge as a plain function. Waits for any download; raises rather than fall back."""
    words.load()
    if mode == "words":
        return words.rule
    model.fetch()
    return load_meaning().rule


class Judge:
    """Rules off the event loop: by `words` until the model is ready, and if it never is."""

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self._meaning: Meaning | None = None
        # Threads of its own, so that a guess never queues behind an upload or a picture.
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="judge")
        self._loader = threading.Thread(target=self._load, name="judge-loader", daemon=True)
        self._download = model.Download()
        self._closed = threading.Event()

    @property
    def in_use(self) -> Mode:
        return "meaning" if self._meaning else "words"

    def start(self) -> None:
        """Begins loading in the background."""
        self._loader.start()

    def prepare(self, question: Question) -> None:
        """Embeds a board in the background, so that its first guess is as quick as the rest."""
        if self._meaning:
            self._threads.submit(self._meaning.prepare, question)

    async def rule(self, question: Question, guess: str) -> Verdict:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self._rule, question, guess)

    async def close(self) -> None:
        """Stops any background work."""
        self._closed.set()
        self._download.stop()
        if self._loader.is_alive():  # exiting in the middle of onnxruntime's start-up can crash
            await asyncio.to_thread(self._loader.join)

    def _rule(self, question: Question, guess: str) -> Verdict:
        if self._meaning:
            try:
                return self._meaning.rule(question, guess)
            except Exception:
                log.exception("The model failed on a guess, so `words` rules on it")
        return words.rule(question, guess)

    def _load(self) -> None:
        words.load()
        while self.mode == "meaning" and not self._closed.is_set():
            try:
                if not model.is_present():
                    log.info("Feud judges by `words` until its model has downloaded")
                    self._download.run()
                self._meaning = load_meaning()
            except (model.ModelProblem, OSError) as problem:
                if not self._closed.is_set():
                    log.warning(
                        "%s. Feud judges by `words` for now; next try in %d minutes",
                        str(problem).rstrip("."),
                        RETRY_SECONDS // 60,
                    )
                self._closed.wait(RETRY_SECONDS)
            else:
                log.info("Feud judges by `meaning`")
                return
