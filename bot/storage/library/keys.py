"""When two texts are the same name, question or answer."""

import hashlib
from collections.abc import Iterable

import msgspec

from bot.packs import question_key

# The reader's idea of sameness, so that whatever a pack holds can be imported again.
fold = question_key


def text_key(text: str) -> int:
    """The folded text as a number that SQLite can hold. Changing it takes a migration."""
    return int.from_bytes(hashlib.blake2b(fold(text).encode(), digest_size=8).digest()) >> 1


def listed(values: Iterable[int | str]) -> str:
    """Any number of values as one parameter, for `IN (SELECT value FROM json_each(?))`."""
    return msgspec.json.encode(list(values)).decode()
