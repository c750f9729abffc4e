"""Points, as people write them."""

import re
from collections.abc import Sequence

UNIT = r"(?:%|pts?\.?|points?|votes?|people|percent|responses)"
_NUMBER = re.compile(
    rf"\(?'?([-+−]?(?:\d[\d.,'’ ]{{0,24}}|[.,]\d{{1,20}})(?:e[-+]?\d\d?)?)\s?({UNIT})?\)?",
    re.IGNORECASE,
)
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_BLANKS = frozenset({"", "-", "–", "—", "?", "n/a", "na", "#n/a", "null", "none", "nan", "\\n"})


def is_blank(text: str) -> bool:
    return text.lower() in _BLANKS


def number(text: str) -> float | None:
    """The value of 35, 35%, 35 pts, 35,5 or 1,200; None if it is no number."""
    if text.isdecimal() and len(text) < 20:
        return int(text)
    if not (found := _NUMBER.fullmatch(text)):
        return None
    digits = found[1].strip().replace("−", "-")
    if (grouped := _GROUPED.fullmatch(digits)) and not (
        _EITHER_WAY.fullmatch(digits) and ("." in digits or found[2] == "%")
    ):
        digits = digits.replace(grouped[1], "")
    try:
        return float(digits.replace(",", "."))
    except ValueError:
        return None


def is_number(text: str) -> bool:
    return number(text) is not None


def read_together(texts: Sequence[str], values: Sequence[float]) -> tuple[Sequence[float], str]:
    """Settle what one number alone leaves open. Returns the values, and a note of any guess."""
    if 0 < max(values) < 1 and not any("%" in text for text in texts):
        shares = [round(value * 100, 6) for value in values]
        return shares, "the points are all below 1, so they were read as shares of 100"
    unclear = [text for text in texts if _EITHER_WAY.fullmatch(text)]
    if not unclear:
        return values, ""
    # 1.200 beside 850 is a count of votes; 33.333 beside 25 is a fraction.
    if any(text.isdecimal() and int(text) >= 100 for text in texts):
        values = [
            int(re.sub("[.,]", "", text)) if text in unclear else value
            for text, value in zip(texts, values, strict=True)
        ]
    taken = values[texts.index(unclear[0])]
    return values, f"{unclear[0]} could be thousands or a fraction, and was read as {taken:g}"


def scaled_to_100(points: Sequence[int]) -> list[int]:
    """Falling points, shared out by largest remainder. No answer is left with nothing."""
    total = sum(points)
    scaled = [max(1, value * 100 // total) for value in points]
    remainders = [value * 100 - share * total for value, share in zip(points, scaled, strict=True)]
    spare = 100 - sum(scaled)
    for index in sorted(range(len(points)), key=lambda i: -remainders[i])[: max(0, spare)]:
        scaled[index] += 1
    scaled[0] += min(0, spare)
    return sorted(scaled, reverse=True)
