"""The board and the Fast Money sheet as pictures, drawn from what everybody may see."""

import threading
from functools import lru_cache

from bot.games.feud.scene import Scene
from bot.games.feud.state import TIEBREAK_ROUND
from cogs.feud.pictures.board import BoardPicture
from cogs.feud.pictures.lettering import can_write
from cogs.feud.pictures.sheet import SheetPicture
from cogs.feud.pictures.stage import Score

Picture = BoardPicture | SheetPicture

# Pictures share their palette and strips. Pillow changes a palette as it uses it, and two threads
# doing so at once can crash the process.
_drawing = threading.Lock()


def picture_of(scene: Scene) -> Picture | None:
    """None for a script that the font lacks."""
    picture = _picture(scene)
    # The question counts too, or a board in such a script would change form at its first answer.
    texts = [scene.question or "", picture.source, *(side.name for side in scene.sides)]
    return picture if all(map(can_write, texts + picture.texts)) else None


@lru_cache(maxsize=64)
def draw(picture: Picture) -> bytes:
    """A PNG. It takes milliseconds, so call it in a thread."""
    with _drawing:
        return picture.draw()


def _picture(scene: Scene) -> Picture:
    scores = tuple(Score(side.name, side.score) for side in scene.sides)
    if sheet := scene.sheet:
        return SheetPicture(scores, sheet.lines, sheet.totals, sheet.source)
    board = scene.board
    assert board is not None
    strikes = None if scene.round == TIEBREAK_ROUND else board.strikes
    return BoardPicture(scores, board.slots, strikes, board.pot, scene.multiplier, board.source)
