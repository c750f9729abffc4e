"""The set that both pictures stand on: the lit frame, the panels and the scoreboard.

A picture is a stack of strips. Most are the same from one turn to the next, so each is drawn once
and kept in a fixed palette, which also makes the PNG small and quick to compress.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from cogs.pictures import png
from cogs.pictures.lettering import SMALL_PRINT, Box, write

WIDTH = 720  # of a strip
MARGIN = 40
GAP = 6

NIGHT, NAVY, ROYAL, SKY, SLATE = "#071238", "#0f2470", "#1c55e0", "#6f9bff", "#27356a"
WHITE, MIST, GOLD, AMBER, RED = "#ffffff", "#c3cff2", "#ffcb2f", "#b8690a", "#f02b35"
TEAM_COLOURS = ("#c4202f", "#1467d6")

# The colours that meet. The palette holds the shades between them, for smooth edges.
EDGES = (
    *((NIGHT, colour) for colour in (WHITE, GOLD, SKY, RED)),
    *((WHITE, colour) for colour in (NAVY, ROYAL, RED, GOLD, *TEAM_COLOURS)),
    (SLATE, MIST),
    (NAVY, ROYAL),
    (AMBER, GOLD),
)
SHADES = 6
SMOOTH = 3  # shapes are drawn this much larger and scaled down, since Pillow leaves them jagged


class Score(NamedTuple):
    name: str
    points: int


@cache
def _palette() -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette(
        [
            round(start + (end - start) * shade / (SHADES - 1))
            for edge in EDGES
            for shade in range(SHADES)
            for start, end in zip(*map(ImageColor.getrgb, edge), strict=True)
        ]
    )
    return palette


def blank(height: int) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), NIGHT)


def finished(strip: Image.Image) -> Image.Image:
    return strip.quantize(palette=_palette(), dither=Image.Dither.NONE)


def framed(strips: Iterable[Image.Image], source: str) -> bytes:
    """The strips in their frame, over a line that says where the points come from."""
    strips = [*strips, _footnote(source)]
    image = _frame(sum(strip.height + GAP for strip in strips) + 2 * MARGIN - 2 * GAP).copy()
    top = MARGIN
    for strip in strips:
        image.paste(strip, (MARGIN, top))
        top += strip.height + GAP
    return png(image)


@cache
def _frame(height: int) -> Image.Image:
    width = WIDTH + 2 * MARGIN
    image = Image.new("RGB", (width, height), AMBER)
    ImageDraw.Draw(image).rectangle((24, 24, width - 25, height - 25), NIGHT, GOLD, 3)
    xs, ys = (_bulbs(length) for length in (width, height))
    for x in xs:
        for y in ys if x in (xs[0], xs[-1]) else (ys[0], ys[-1]):
            panel(image, (x - 7, y - 7, x + 7, y + 7), WHITE, GOLD, radius=7)
    return finished(image)


def _bulbs(length: int) -> list[int]:
    gaps = round((length - 24) / 32)
    return [12 + round(n * (length - 24) / gaps) for n in range(gaps + 1)]


@lru_cache(maxsize=16)
def _footnote(source: str) -> Image.Image:
    strip = blank(28 if source else 1)
    write(strip, (0, 0, WIDTH, 28), source, 24, MIST, smallest=SMALL_PRINT)
    return finished(strip)


@lru_cache(maxsize=32)
def scoreboard(scores: tuple[Score, ...], caption: str, figure: str) -> Image.Image:
    """A team on each side, and between them what is being played for."""
    strip, width, bottom = blank(106), 256, 102
    for left, score, colour in zip((0, WIDTH - width), scores, TEAM_COLOURS, strict=True):
        panel(strip, (left, 0, left + width, bottom), colour)
        write(strip, (left + 10, 4, left + width - 10, 42), score.name, 30, WHITE)
        write(strip, (left, 38, left + width, bottom - 2), str(score.points), 58, WHITE)
    left, right = width + 12, WIDTH - width - 12
    panel(strip, (left, 0, right, bottom), NIGHT, GOLD)
    write(strip, (left + 10, 6, right - 10, 40), caption, 26, GOLD, smallest=SMALL_PRINT)
    write(strip, (left + 8, 38, right - 8, bottom - 2), figure, 58, GOLD)
    return finished(strip)


def panel(image: Image.Image, box: Box, fill: str, edge: str = "", *, radius: int = 12) -> None:
    left, top, right, bottom = box
    shape = _panel(right - left, bottom - top, fill, edge or fill, radius)
    image.paste(shape, (left, top), shape)


@cache
def _panel(width: int, height: int, fill: str, edge: str, radius: int) -> Image.Image:
    large = Image.new("RGBA", (width * SMOOTH, height * SMOOTH))
    corners = (0, 0, large.width - 1, large.height - 1)
    ImageDraw.Draw(large).rounded_rectangle(corners, radius * SMOOTH, fill, edge, 3 * SMOOTH)
    return large.reduce(SMOOTH)


def cross(image: Image.Image, left: int, top: int, size: int) -> None:
    image.paste(WHITE, (left, top), _cross(size))


@cache
def _cross(size: int) -> Image.Image:
    large = Image.new("L", (size * SMOOTH, size * SMOOTH))
    near, far = large.width * 0.22, large.width * 0.78
    for ends in ((near, near, far, far), (near, far, far, near)):
        ImageDraw.Draw(large).line(ends, 255, large.width // 6)
    return large.reduce(SMOOTH)
