"""From bytes to text."""

import codecs
import re
from itertools import islice, pairwise

from bot.packs.draft import Draft
from bot.packs.reading import PackError
from bot.packs.text import quote

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# What spreadsheets save in, commonest first: the first of equally good readings is taken.
_ONE_BYTE = (
    "cp1252", "mac_roman", "cp1250", "cp1251", "cp1254", "cp1253", "cp1255", "cp1256", "cp1257",
    "cp850", "koi8_r",
)  # fmt: skip
_LEGACY = (*_ONE_BYTE, "cp932", "gb18030", "cp949", "big5")
_INSIDE_A_WORD = re.compile(r"([^\W\d]{1,3})[^\w\s\x00-\x7f’´…\xad](?=([^\W\d]{1,3}))")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19]")


def decode(data: bytes, draft: Draft) -> str:
    """The file's text, with every line ending in a line feed alone."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    head = data[:2000]
    if not encoding and head.count(0) * 4 > len(head):
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    text: str | None
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        text = _legacy(data, draft) if not encoding and not _mostly_utf8(data) else None
        if text is None:
            line = data[: error.start].decode(error.encoding, "replace").count("\n") + 1
            raise PackError(
                f"Line {line} has bytes that are not text, or not in the encoding of the rest. "
                "Save the file as UTF-8, CSV or XLSX."
            ) from None
    text = text.rstrip("\x00\x1a")
    if len(_CONTROL.findall(text, 0, 2000)) * 10 > len(text[:2000]):
        raise PackError("The file is neither text nor an XLSX workbook.")
    text = text.replace("\x00", "").replace("\ufeff", "")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _mostly_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - bad >= bad


def _oddities(text: str) -> int:
    """Signs of the wrong Latin code page, which a few accents are too little to show otherwise."""
    capitals = sum(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(text))
    # Between whole words, a dash is no surprise: north–south, but not Pi–ata.
    splits = sum(min(len(m[1]), len(m[2])) < 3 for m in _INSIDE_A_WORD.finditer(text))
    return capitals + splits


def _preference(encoding: str) -> int:
    return min(_LEGACY.index(encoding), len(_ONE_BYTE))


def _legacy(data: bytes, draft: Draft) -> str | None:
    from charset_normalizer import from_bytes  # only old encodings pay for it

    # Plain ASCII says nothing about the encoding, and would drown out what does.
    lines = (line for line in data.splitlines() if not line.isascii())
    sample = re.sub(rb"[\x00-\x09\x0b-\x1f]", b" ", b"\n".join(islice(lines, 200))[:50_000])
    matches = from_bytes(sample, cp_isolation=list(_LEGACY), threshold=1)
    ranked = sorted(
        (_oddities(str(match)), match.chaos > 0.2, _preference(name), match.chaos, place, name)
        for place, match in enumerate(matches)
        for name in match.could_be_from_charset
        if name in _LEGACY
    )
    for *_, encoding in ranked:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        word = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", sample.decode(encoding, "replace"))
        draft.warn(
            f"The file is not UTF-8, and was read as {encoding}. "
            f"If {quote(word[0] if word else '')} looks wrong, save the file as UTF-8."
        )
        return text
    return None
