"""Turns what somebody typed into plain words."""

import re
import unicodedata

from text_to_num import alpha2digit

_WORD = re.compile(r"\d+(?:\.\d+)+|[^\s.+#]+(?:\+\+?(?!\w)|#(?!\w))?")


def _plain(character: str) -> str:
    if character in "'’":
        return ""
    if character == "&":
        return " and "
    keep = character in ".+#" or unicodedata.category(character)[0] in "LMN"
    return character if keep else " "


def split(text: str) -> tuple[str, ...]:
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return tuple(_WORD.findall(alpha2digit("".join(map(_plain, text)), "en", 0)))
