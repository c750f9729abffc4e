"""The `meaning` judge's model: where its files are kept, and fetching them."""

import hashlib
import logging
import subprocess
import sys
import threading
from pathlib import Path

log = logging.getLogger(__name__)

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
# Pinned, because the judge's thresholds are for these very weights.
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER = "tokenizer.json"
WEIGHTS = "onnx/model_quantized.onnx"
SHA256 = {
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
MEGABYTES = 23.7


class ModelProblem(Exception):
    """The model can't be fetched or loaded. The message is one line for the operator."""


def folder() -> Path:
    """The model's place in the Hugging Face cache, which HF_HOME moves."""
    from huggingface_hub import constants  # the rest of the package would cost 15 MB

    name = "--".join(("models", *REPOSITORY.split("/")))
    return Path(constants.HF_HUB_CACHE, name, "snapshots", REVISION)


def missing() -> list[str]:
    """The files that are absent or damaged."""
    return [name for name, digest in SHA256.items() if _digest(folder() / name) != digest]


def _digest(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None


def is_present() -> bool:
    """Whether the model is on this machine, whole. Never uses the network."""
    return not missing()


def fetch() -> Path:
    """Downloads the model unless it is here, logging progress. Returns its folder."""
    Download().run()
    return folder()


class Download:
    """One try, in a process of its own: that can be stopped, and gives its memory back."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._stopped = False
        self._process: subprocess.Popen[str] | None = None

    def run(self) -> None:
        if is_present():
            return
        log.info("Downloading the judge's model, %s (%.0f MB)", REPOSITORY, MEGABYTES)
        reason = "the files that came are not the expected ones"
        with self._start() as process:
            for line in process.stdout or ():
                kind, _, detail = line.strip().partition(" ")
                if kind == "percent":
                    log.info("Downloading the judge's model: %s%%", detail)
                elif kind == "failed":
                    reason = detail
        if not is_present():
            if process.returncode:
                reason = f"the download ended with status {process.returncode}"
            raise ModelProblem(f"Can't download the judge's model, {REPOSITORY}: {reason}")

    def stop(self) -> None:
        """Makes `run` give up. Any thread may call it."""
        with self._lock:
            self._stopped = True
            if self._process:
                self._process.kill()

    def _start(self) -> "subprocess.Popen[str]":
        with self._lock:
            if self._stopped:
                raise ModelProblem("The download of the judge's model was stopped")
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-X", "utf8", "-m", "bot.judge.downloader"],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                errors="replace",
            )
            return self._process
