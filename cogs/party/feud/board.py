"""A party's board once it has turned, with how many found each answer."""

from functools import partial
from typing import NamedTuple

from PIL import Image

from bot.games.feud.survey import Question
from bot.language import tr, trc
from cogs.common.screens.screen import Part, Upload, lines, picture
from cogs.common.screens.sources import shown_source
from cogs.common.screens.text import safe
from cogs.feud.pictures import draw, stage
from cogs.feud.pictures.board import POINTS, ROW
from cogs.feud.pictures.stage import GAP, GOLD, MIST, NIGHT, ROYAL, SLATE, WHITE, WIDTH
from cogs.pictures.lettering import SMALL_PRINT, can_write, write

_CAPTIONS = 32
_POINTS = WIDTH - POINTS  # where the columns start
_FINDERS = _POINTS - GAP - 120


class Line(NamedTuple):
    text: str
    points: int
    finders: int


class PartyBoard(NamedTuple):
    lines: tuple[Line, ...]
    source: str
    captions: tuple[str, str]  # translated already, so that the language is in the picture's key

    def draw(self) -> bytes:
        captions = stage.blank(_CAPTIONS)
        boxes = (_FINDERS - 30, 0, _POINTS - GAP, _CAPTIONS), (_POINTS, 0, WIDTH, _CAPTIONS)
        for box, caption, colour in zip(boxes, self.captions, (MIST, GOLD), strict=True):
            write(captions, box, caption, 24, colour, smallest=SMALL_PRINT)
        rows = (_strip(rank, line) for rank, line in enumerate(self.lines, 1))
        return stage.framed([stage.finished(captions), *rows], self.source)


def _strip(rank: int, line: Line) -> Image.Image:
    strip = stage.blank(ROW)
    face, ink = (WHITE, NIGHT) if line.finders else (SLATE, MIST)
    finders, points = (_FINDERS, 0, _POINTS - GAP, ROW), (_POINTS, 0, WIDTH, ROW)
    stage.panel(strip, (0, 0, _FINDERS - GAP, ROW), face)
    stage.panel(strip, finders, ROYAL if line.finders else SLATE)
    stage.panel(strip, points, GOLD if line.finders else SLATE)
    write(strip, (6, 0, 46, ROW), str(rank), 30, ink)
    write(strip, (52, 0, _FINDERS - 16, ROW), line.text, 40, ink, centred=False)
    write(strip, finders, str(line.finders), 38, WHITE if line.finders else MIST)
    write(strip, points, str(line.points), 42, ink)
    return stage.finished(strip)


def _found_by(line: Line) -> str:
    # Translators: how many players gave this answer.
    return tr("found by {players}", players=line.finders)


def board(question: Question, finders: list[int], *, pictures: bool) -> Part | str:
    """A picture where that is possible, and text where not."""
    pairs = zip(question.answers, finders, strict=True)
    captions = trc("on the board's picture", "FOUND BY"), trc("on the board's picture", "POINTS")
    source = shown_source(question.source)
    shown = PartyBoard(tuple(Line(a.text, a.points, n) for a, n in pairs), source, captions)
    ranked = list(enumerate(shown.lines, 1))
    if pictures and all(map(can_write, [source, *captions, *(line.text for line in shown.lines)])):
        upload = Upload("board.png", partial(draw, shown), shown)
        alt = (f"{n}: {it.text}, {it.points}, {_found_by(it)}." for n, it in ranked)
        return picture(upload, " ".join((tr("The board."), *alt, source)))
    rows = (f"`{n}` **{safe(it.text)}** · {it.points} · {_found_by(it)}" for n, it in ranked)
    return lines(*rows, source and f"-# {safe(source, 100)}")
