"""Text on a picture: what the font can show, and how to fit it in a box."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache

from font_roboto import RobotoBold
from PIL import Image, ImageDraw, ImageFont

Box = tuple[int, int, int, int]  # left, top, right, bottom

LINE_HEIGHT = 1.08
SMALLEST = 20
SMALL_PRINT = 12  # for a picture's own words, whose length depends on the language
ORNAMENTS = ("So", "Sk", "Cf", "Me")  # emoji, with their skin tones, joiners and keycaps
_WORDS = re.compile(r"[\S\u00a0\u202f]+")  # a no-break space holds « and ? to their words


@cache
def letters() -> Callable[[str], bool]:
    """Whether the font has a character. It draws all that it lacks as one and the same shape."""
    font = _font(SMALLEST)

    def shape(char: str) -> tuple[float, bytes]:
        return font.getlength(char), bytes(font.getmask(char))

    lacking = shape("\uffff")  # never a character
    return lru_cache(maxsize=4096)(lambda char: shape(char) != lacking)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(RobotoBold, size, layout_engine=ImageFont.Layout.BASIC)


def _legible(text: str) -> str:
    kept = filter(letters(), _composed(text))
    return " ".join(_WORDS.findall("".join(kept))).strip()


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_WORDS.findall(text))).replace("\ufe0f", "")


def can_write(text: str) -> bool:
    """Emoji are left out, so long as some words remain. A missing letter can't be."""
    missing = {char for char in _composed(text) if not letters()(char)}
    only_ornaments = all(unicodedata.category(char) in ORNAMENTS for char in missing)
    return not missing or (only_ornaments and bool(_legible(text)))


def write(
    image: Image.Image,
    box: Box,
    text: str,
    size: int,
    colour: str,
    *,
    centred: bool = True,
    smallest: int = SMALLEST,
) -> None:
    """Write at this size if it fits; else smaller, on more lines, and at worst cut short."""
    left, top, right, bottom = box
    lines, size = fit(_legible(text), right - left, bottom - top, size, smallest)
    draw = ImageDraw.Draw(image)
    x, anchor = ((left + right) / 2, "mm") if centred else (left, "lm")
    for number, line in enumerate(lines):
        y = (top + bottom) / 2 + (number - (len(lines) - 1) / 2) * size * LINE_HEIGHT
        draw.text((x, y), line, fill=colour, font=_font(size), anchor=anchor)


def fit(
    text: str, width: int, height: int, largest: int, smallest: int = SMALLEST
) -> tuple[list[str], int]:
    for size in range(largest, min(largest, smallest) - 1, -2):
        lines = _wrap(text, width, _font(size))
        room = max(1, int(height / (size * LINE_HEIGHT)))
        if len(lines) <= room and all(_font(size).getlength(line) <= width for line in lines):
            return lines, size
    lines = [*lines[: room - 1], " ".join(lines[room - 1 :])]
    return [_cut(line, width, _font(size)) for line in lines if line], size


def _wrap(text: str, width: int, font: ImageFont.FreeTypeFont) -> list[str]:
    lines: list[str] = []
    for word in _WORDS.findall(text):
        if lines and font.getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut(line: str, width: int, font: ImageFont.FreeTypeFont) -> str:
    while (length := font.getlength(line)) > width and len(line) > 1:
        keep = min(len(line) - 2, int(len(line) * width / length))
        line = line[:keep].rstrip() + "…"
    return line
