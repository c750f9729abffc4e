"""The process that `model.Download` starts. It prints `percent N` and `failed REASON` lines."""

import io
from typing import Any

from huggingface_hub import hf_hub_download
from huggingface_hub.utils.tqdm import tqdm

from bot.judge import model

STEP = 10  # percent


class Progress(tqdm):
    """Stands in for the hub's progress bar, which a log file couldn't show."""

    said = 0

    def __init__(self, **options: Any) -> None:
        super().__init__(**options | {"file": io.StringIO(), "disable": False})  # type: ignore[no-untyped-call]

    def update(self, n: float | None = 1) -> None:
        super().update(n)
        percent = min(100, round(self.n / (self.total or model.MEGABYTES * 1e6) * 100))
        if percent // STEP > Progress.said // STEP:
            Progress.said = percent
            print("percent", percent, flush=True)


def main() -> None:
    try:
        for name in model.missing():
            hf_hub_download(
                model.REPOSITORY,
                name,
                revision=model.REVISION,
                force_download=(model.folder() / name).exists(),  # it is damaged
                token=False,
                tqdm_class=Progress if name == model.WEIGHTS else None,
            )
    except Exception as error:  # the hub, its HTTP client and the disk each have their own
        cause = error.__cause__ or error
        print("failed", str(cause).strip().partition("\n")[0] or type(cause).__name__)


if __name__ == "__main__":
    main()
