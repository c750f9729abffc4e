"""The Face Off board. One column, because two can't be read on a phone."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.games.feud.scene import Slot
from bot.games.feud.state import STRIKES
from cogs.feud.pictures import stage
from cogs.feud.pictures.stage import GAP, GOLD, MIST, NAVY, NIGHT, ROYAL, SLATE, WHITE, WIDTH
from cogs.pictures.lettering import write

ROW = 62
STRIKE = 88
POINTS = 92


class BoardPicture(NamedTuple):
    scores: tuple[stage.Score, ...]
    slots: tuple[Slot | None, ...]
    strikes: int | None  # None in the tiebreak, which has neither strikes nor a pot
    pot: str  # or what stands in its place
    caption: str  # over the pot
    source: str

    @property
    def texts(self) -> list[str]:
        return [slot.text for slot in self.slots if slot]

    def draw(self) -> bytes:
        rows = [_shown(slot) if slot else _hidden(n + 1) for n, slot in enumerate(self.slots)]
        if self.strikes is not None:
            rows.append(_strikes(self.strikes))
        scoreboard = stage.scoreboard(self.scores, self.caption, self.pot)
        return stage.framed([scoreboard, *rows], self.source)


@cache
def _hidden(rank: int) -> Image.Image:
    strip = stage.blank(ROW)
    stage.panel(strip, (0, 0, WIDTH, ROW), ROYAL, stage.SKY)
    oval = (WIDTH // 2 - 42, 7, WIDTH // 2 + 42, ROW - 7)
    stage.panel(strip, oval, NAVY, radius=24)
    write(strip, oval, str(rank), 38, WHITE)
    return stage.finished(strip)


@lru_cache(maxsize=128)
def _shown(slot: Slot) -> Image.Image:
    strip = stage.blank(ROW)
    face, ink, tab = (WHITE, NIGHT, GOLD) if slot.scored else (SLATE, MIST, SLATE)
    points = (WIDTH - POINTS, 0, WIDTH, ROW)
    stage.panel(strip, (0, 0, points[0] - GAP, ROW), face)
    stage.panel(strip, points, tab)
    write(strip, (6, 0, 46, ROW), str(slot.rank), 30, ROYAL if slot.scored else ink)
    write(strip, (52, 0, points[0] - 16, ROW), slot.text, 40, ink, centred=False)
    write(strip, points, str(slot.points), 42, ink)
    return stage.finished(strip)


@cache
def _strikes(strikes: int) -> Image.Image:
    strip, step = stage.blank(STRIKE + 4), STRIKE + 20
    for number in range(STRIKES):
        left = (WIDTH - step * STRIKES + 20) // 2 + number * step
        box = (left, 4, left + STRIKE, STRIKE + 4)
        if number < strikes:
            stage.panel(strip, box, stage.RED, WHITE)
            stage.cross(strip, left, 4, STRIKE)
        else:
            stage.panel(strip, box, NIGHT, SLATE)
    return stage.finished(strip)
