"""The `meaning` judge's model, which huggingface-hub downloads and keeps."""

import logging
from pathlib import Path

from bot.problems import Problem

log = logging.getLogger(__name__)

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
# Pinned, because the judge's thresholds are for these very weights.
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER = "tokenizer.json"
WEIGHTS = "onnx/model_quantized.onnx"
FILES = (TOKENIZER, WEIGHTS)
MEGABYTES = 23.7


class ModelProblem(Problem):
    """The model can't be fetched or loaded."""


class CannotRun(ModelProblem):
    """This machine lacks a library that runs the model, so another try is no use."""


def cached(name: str) -> Path | None:
    """One of the model's files, if it is on this machine. Never uses the network."""
    from huggingface_hub import try_to_load_from_cache  # `words` does without the library

    found = try_to_load_from_cache(REPOSITORY, name, revision=REVISION)
    return Path(found) if isinstance(found, str) else None


def is_present() -> bool:
    return all(map(cached, FILES))


def fetch(*, afresh: bool = False) -> None:
    """Downloads the model unless it is here, or `afresh` over a damaged copy."""
    from huggingface_hub import hf_hub_download

    if is_present() and not afresh:
        return
    log.info("Downloading the judge's model, %s (%.0f MB)", REPOSITORY, MEGABYTES)
    try:
        # Not snapshot_download: the interpreter would wait for its threads before it exits.
        for name in FILES:
            hf_hub_download(REPOSITORY, name, revision=REVISION, force_download=afresh, token=False)
    except Exception as error:  # the hub, its HTTP client and the disk each have their own
        cause = error.__cause__ or error
        reason = str(cause).strip().partition("\n")[0] or type(cause).__name__
        raise ModelProblem(f"Can't download the judge's model, {REPOSITORY}: {reason}") from error
