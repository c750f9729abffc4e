"""A line chart of a member's rating, game by game."""

import math
from collections.abc import Sequence

from font_roboto import RobotoMedium
from PIL import Image, ImageDraw, ImageFont

from bot.language import ENGLISH, speaking, tr, trn
from cogs.pictures import png

# Pillow draws jagged lines, so the chart is drawn at twice its size and then reduced.
WIDTH, HEIGHT = 1600, 720
LEFT, TOP, RIGHT, BOTTOM = 190, 60, 1400, 590
PAPER, GRID, SHADE, LINE, LABEL = "#1e1f22", "#44474e", "#262a45", "#8c96ff", "#c4c9ce"
DOTS_UP_TO = 30


def describe(name: str, game: str, trail: Sequence[int]) -> str:
    return trn(
        "{name}'s {game} rating over {count:,} game, as a line chart: from {first} to {last},"
        " with a low of {low} and a high of {high}.",
        "{name}'s {game} rating over {count:,} games, as a line chart: from {first} to {last},"
        " with a low of {low} and a high of {high}.",
        len(trail) - 1,
        name=name,
        game=game,
        first=trail[0],
        last=trail[-1],
        low=min(trail),
        high=max(trail),
    )


def gridlines(low: int, high: int) -> range:
    """Round ratings that enclose these, at most six of them."""
    steps = (base * 10**power for power in range(1, 6) for base in (1, 2, 5))
    step = next(step for step in steps if high - low <= 4 * step)
    first = low // step * step
    return range(first, max(math.ceil(high / step) * step, first + step) + 1, step)


def draw(trail: Sequence[int], language: str = ENGLISH) -> bytes:
    """A PNG of two or more ratings, oldest first."""
    grid = gridlines(min(trail), max(trail))

    def height_of(rating: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * (rating - grid[0]) / (grid[-1] - grid[0])

    step = (RIGHT - LEFT) / (len(trail) - 1)
    points = [(LEFT + game * step, height_of(rating)) for game, rating in enumerate(trail)]
    image = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    pen = ImageDraw.Draw(image)
    font = ImageFont.truetype(RobotoMedium, 58)

    pen.polygon([(LEFT, BOTTOM), *points, (RIGHT, BOTTOM)], SHADE)
    for rating in grid:
        y = height_of(rating)
        pen.line([(LEFT, y), (RIGHT, y)], GRID, 3)
        pen.text((LEFT - 28, y), str(rating), LABEL, font, "rm")
    pen.line(points, LINE, 10, "curve")
    for point in points if len(points) <= DOTS_UP_TO else ():
        pen.circle(point, 13, LINE)
    pen.circle(points[-1], 18, "white")
    pen.text((RIGHT + 34, points[-1][1]), str(trail[-1]), "white", font, "lm")
    with speaking(language):
        then, now = trn("{count:,} game ago", "{count:,} games ago", len(trail) - 1), tr("now")
    pen.text((LEFT, BOTTOM + 44), then, LABEL, font, "la")
    pen.text((RIGHT, BOTTOM + 44), now, LABEL, font, "ra")

    return png(image.reduce(2), 6)
