"""The Fast Money sheet: five questions, and each team's answers under its own score."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.games.feud.scene import Entry, Line
from bot.games.feud.state import FAST_MONEY_MULTIPLIER
from cogs.feud.pictures import stage
from cogs.feud.pictures.stage import GOLD, MIST, NAVY, NIGHT, SLATE, WHITE, WIDTH
from cogs.pictures.lettering import write

QUESTION, CELL = 34, 60
COLUMN, POINTS = 354, 62
COLUMNS = (0, WIDTH - COLUMN)


class SheetPicture(NamedTuple):
    scores: tuple[stage.Score, ...]
    lines: tuple[Line, ...]
    totals: tuple[int, ...] | None
    source: str
    caption: str

    @property
    def texts(self) -> list[str]:
        answers = [entry.text for line in self.lines for entry in line.entries if entry]
        return [*answers, *(line.question for line in self.lines if line.question)]

    def draw(self) -> bytes:
        strips = [stage.scoreboard(self.scores, self.caption, f"×{FAST_MONEY_MULTIPLIER}")]
        strips += [_line(number + 1, line) for number, line in enumerate(self.lines)]
        if self.totals:
            strips.append(_totals(self.totals))
        return stage.framed(strips, self.source)


@lru_cache(maxsize=64)
def _line(number: int, line: Line) -> Image.Image:
    strip = stage.blank(QUESTION + CELL)
    heading = f"{number}. {line.question or ''}"
    write(strip, (4, 0, WIDTH, QUESTION - 2), heading, 26, WHITE, centred=False)
    for left, entry in zip(COLUMNS, line.entries, strict=True):
        _entry(strip, left, entry)
    return stage.finished(strip)


def _entry(strip: Image.Image, left: int, entry: Entry | None) -> None:
    top, right, bottom = QUESTION, left + COLUMN, strip.height
    if entry is None:
        stage.panel(strip, (left, top, right, bottom), NAVY, stage.ROYAL)
        return
    points = (right - POINTS, top, right, bottom)
    stage.panel(strip, (left, top, points[0] - 4, bottom), WHITE if entry.counted else SLATE)
    words = (left + 10, top, points[0] - 12, bottom)
    write(strip, words, entry.text or "—", 34, NIGHT if entry.counted else MIST, centred=False)
    if entry.counted:
        stage.panel(strip, points, GOLD)
        write(strip, points, "?" if entry.points is None else str(entry.points), 38, NIGHT)
    else:
        stage.panel(strip, points, stage.RED)
        stage.cross(strip, points[0] + 5, top + 4, CELL - 8)


def _totals(totals: tuple[int, ...]) -> Image.Image:
    strip = stage.blank(CELL + 6)
    for left, total, colour in zip(COLUMNS, totals, stage.TEAM_COLOURS, strict=True):
        box = (left, 6, left + COLUMN, strip.height)
        stage.panel(strip, box, colour)
        tripled = f"{total} × {FAST_MONEY_MULTIPLIER} = {total * FAST_MONEY_MULTIPLIER}"
        write(strip, box, tripled, 40, WHITE)
    return stage.finished(strip)
