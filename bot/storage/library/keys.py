"""When two texts are the same name, question or answer."""

import hashlib
import unicodedata
from collections.abc import Iterable

import msgspec

_QUOTES = str.maketrans("‘’“”", "''\"\"")


def fold(text: str) -> str:
    """Without letter case, extra spaces or a closing mark. Stored, so it must never change."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_QUOTES)
    text = " ".join(text.casefold().split())
    return text.rstrip(" .?!:。") or text


def text_key(text: str) -> int:
    """The folded text as a number that SQLite can hold."""
    return int.from_bytes(hashlib.blake2b(fold(text).encode(), digest_size=8).digest()) >> 1


def listed(values: Iterable[int | str]) -> str:
    """Any number of values as one parameter, for `IN (SELECT value FROM json_each(?))`."""
    return msgspec.json.encode(list(values)).decode()
