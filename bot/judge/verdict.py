"""What the judge can say about a guess."""

from typing import Final, Literal

CLOSE: Final = "close"

# The index of the answer matched, a free retry (S8), or None for a strike.
Verdict = int | Literal["close"] | None
