"""The first three places of any game, on a podium."""

import random
from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.language import ENGLISH, current, speaking, tr, trn
from cogs.common.screens.screen import Upload
from cogs.pictures import Illustration, png
from cogs.pictures.lettering import can_write, write

WIDTH, HEIGHT = 720, 340
NIGHT, WHITE = "#141a33", "#ffffff"
_STEP_WIDTH = 224
_STEPS = {1: (170, "#ffcb2f"), 2: (135, "#ccd4e0"), 3: (108, "#dc955a")}  # height and medal
_CONFETTI = ("#8a3550", "#2f5f9e", "#2f7d5c", "#8f7a2a")
_NAME_HEIGHT = 48
_NAMES_ON_A_STEP = 3


class Finisher(NamedTuple):
    place: int  # level players share one
    name: str  # as its owner wrote it, not escaped
    score: str  # such as "5 cards"


def podium(finishers: Iterable[Finisher]) -> Illustration | None:
    """None if nobody is in the first three, or if the font lacks a name's script."""
    top = tuple(sorted((f for f in finishers if f.place in _STEPS), key=lambda f: f.place))
    if not top or not all(can_write(each.name) and can_write(each.score) for each in top):
        return None
    places = (tr("Place {place}: {name}, {score}.", **each._asdict()) for each in top)
    key = (top, current())
    return Illustration(
        Upload("podium.png", partial(draw, *key), key), " ".join((tr("A podium."), *places))
    )


@lru_cache(maxsize=16)
def draw(top: tuple[Finisher, ...], language: str = ENGLISH) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), NIGHT)
    luck, pen = random.Random(0), ImageDraw.Draw(image)
    for _ in range(70):
        spot = (luck.randrange(WIDTH), luck.randrange(HEIGHT), luck.randrange(4, 9))
        pen.regular_polygon(spot, 4, luck.randrange(90), luck.choice(_CONFETTI))
    steps = [list(level) for _, level in groupby(top, lambda finisher: finisher.place)]
    steps[:2] = reversed(steps[:2])  # the runner-up stands to the winner's left
    left = (WIDTH - len(steps) * _STEP_WIDTH) // 2
    with speaking(language):
        for number, level in enumerate(steps):
            _step(image, left + number * _STEP_WIDTH, level)
    return png(image, 3)


def _step(image: Image.Image, left: int, level: list[Finisher]) -> None:
    height, medal = _STEPS[level[0].place]
    left, right, top = left + 4, left + _STEP_WIDTH - 4, HEIGHT - height
    ImageDraw.Draw(image).rounded_rectangle((left, top, right, HEIGHT + 20), 16, medal)
    write(image, (left, top + 4, right, HEIGHT - 46), str(level[0].place), height // 2, NIGHT)
    if len({each.score for each in level}) == 1:
        write(image, (left + 8, HEIGHT - 50, right - 8, HEIGHT - 10), level[0].score, 32, NIGHT)
    names = [each.name for each in level]
    if len(names) > _NAMES_ON_A_STEP:
        more = len(names) - _NAMES_ON_A_STEP + 1
        names[-more:] = [trn("and {count} more", "and {count} more", more)]
    for below, name in enumerate(reversed(names)):
        bottom = top - 8 - below * _NAME_HEIGHT
        write(image, (left, bottom - _NAME_HEIGHT, right, bottom), name, 42, WHITE)
    if level[0].place == 1 and len(names) == 1:
        _crown(image, (left + right) // 2, top - _NAME_HEIGHT - 16, medal)


def _crown(image: Image.Image, x: int, y: int, colour: str) -> None:
    points = ((-38, 0), (-48, -54), (-20, -30), (0, -66), (20, -30), (48, -54), (38, 0))
    ImageDraw.Draw(image).polygon([(x + dx, y + dy) for dx, dy in points], colour)
