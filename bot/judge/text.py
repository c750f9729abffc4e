"""Turns what somebody typed into plain words."""

import re
import unicodedata
from functools import lru_cache

from text_to_num import alpha2digit

from bot.judge import english

# Accents of Latin, Greek and Cyrillic, and the optional vowels of Hebrew and Arabic. The marks of
# other scripts tell words apart, so they stay.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u064b-\u0652\ufe0e\ufe0f]")
_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "&": " and ", "−": "-"}
    | dict.fromkeys("'’‘`´ʼ™®©", "")
)
_TIDYING = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\d),(?=\d{3}\b)", ""),  # 1,000
        (r"(?<=\d)[:.]00\b", ""),  # 7:00
        (r"(?<![\w.])\.(?=\d)", "0."),  # .5
        (r"(?<=\b[a-z])\.(?=[a-z]\b)", ""),  # u.s.a.
        (r"(?<=\d)k\b", "000"),
        (r"(?<=\w) (?:\+|n) (?=\w)", " and "),
        (r"\b(?:a lot|lots) of (?=\w)", ""),
        (r"\b(?:(?:any|every)(?:thing|one|body|where) (?:but|besides)|other than)\b", "not"),
        (r"\bw/o\b", "without"),
        (r"\bw/", "with "),
    )
)
_WORD = re.compile(
    r"""(?:(?<!\S)-)?\d+(?:\.\d+)*(?:(?:st|nd|rd|th|s)\b)?   # -5, 1.5, 3rd, 80s
      | (?<![^\s\d])[^\s\d.+\#-](?:\+\+?|\#)(?!\w)            # c++, c#, a+
      | [^\s\d.+\#-]+""",
    re.VERBOSE,
)
_ROMAN = re.compile(r"(?=..)x{0,3}(?:ix|iv|v?i{0,3})")
_ALTERNATIVES = re.compile(r"(?<!\d)(?<!\b[wW])/|(?<=\d)/(?!\d)|\s[oO][rR]\s")
_LIST = re.compile(r"[;/|&\n、，]|,(?!\d{3}\b)|\s(?:and|or|plus|\+)\s", re.IGNORECASE)


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """Lower case, without accents or apostrophes."""
    text = unicodedata.normalize("NFKD", text.translate(_LETTERS)).casefold()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", text)).translate(_LETTERS)


@lru_cache(maxsize=1024)
def split(text: str) -> tuple[str, ...]:
    """The words of a text. Emoji count as words only where there are no others."""
    text = fold(text)
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    words = _WORD.findall("".join(map(_keep, text)))
    return tuple(words or (symbol for symbol in text if unicodedata.category(symbol) == "So"))


def _keep(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf":  # invisible
        return ""
    return character if category[0] in "LMN" or character in ".+#-" else " "


def with_digits(words: tuple[str, ...]) -> tuple[str, ...]:
    """The same words with every number in digits: twenty one, two dozen, XIV."""
    result: list[str] = []
    for word in alpha2digit(" ".join(words), "en", 0).split():
        scale = {"dozen": 12, "1000": 1000, "1000000": 1000000}.get(word)
        if scale and result and re.fullmatch(r"\d{1,3}", result[-1]):
            result[-1] = str(int(result[-1]) * scale)
        elif scale:
            result.append(str(scale))
        elif word in english.UNITS and result and result[-1][0].isdigit():
            result.append(english.UNITS[word])
        elif _ROMAN.fullmatch(word):
            fewer = 2 if word.endswith(("iv", "ix")) else 0
            result.append(str(10 * word.count("x") + 5 * word.count("v") + word.count("i") - fewer))
        else:
            result.append(word)
    return tuple(result)


def alternatives(label: str) -> list[str]:
    """The other ways to say a label: each side of a slash, and without its brackets."""
    bare = re.sub(r"\(.*?\)", " ", label)
    parts = [words for part in _ALTERNATIVES.split(bare) if (words := part.split())]
    if len(parts) == 2:
        first, second = parts
        if len(first) == 1 < len(second):  # Movie/TV star
            parts.append(first + second[1:])
        elif len(second) == 1 < len(first):  # Wash hands/face
            parts.append(first[:-1] + second)
    return [text for words in parts if (text := " ".join(words)) != label]


def listed(guess: str) -> list[str]:
    """The items of a guess such as "cat, dog or fish"; one item if it is no list."""
    return [item for item in _LIST.split(re.sub(r"(?i)\bw/", "with ", guess)) if split(item)]
