"""What comes of reading a file, and the limits on it."""

from typing import Any

from msgspec import Struct

from bot.games.feud.survey import Question
from bot.games.play import Refusal

MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_QUESTIONS = 20_000
MAX_NAME_LENGTH = 50
MAX_CREDIT_LENGTH = 300

# These leave room for the largest pack in any layout, and bound the cost of anything else.
MAX_ROWS = 250_000
MAX_ENTRIES = 50_000  # would-be questions, usable or not
MAX_VALUES = 1_500_000
MAX_DEPTH = 30

ESTIMATED = "Points are estimates, by rank"


class Reading(Struct, frozen=True):
    questions: tuple[Question, ...]
    warnings: tuple[str, ...] = ()
    name: str = ""
    credit: str = ""


class PackError(Refusal):
    """The file can't be a pack. The message names the cause."""

    def __init__(self, message: str) -> None:
        super().__init__("unreadable_pack", message)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message,)


def too_much(what: str, limit: int) -> PackError:
    return PackError(f"The file has more than {limit:,} {what}. Split it into smaller packs.")
