"""The board and the Fast Money sheet as pictures, drawn from what everybody may see."""

from functools import lru_cache

from bot.games.feud.scene import Scene
from bot.games.feud.state import TIEBREAK_ROUND
from cogs.feud.pictures.board import BoardPicture
from cogs.feud.pictures.lettering import MissingLetters
from cogs.feud.pictures.sheet import SheetPicture
from cogs.feud.pictures.stage import Score

Picture = BoardPicture | SheetPicture


def picture_of(scene: Scene) -> Picture:
    """Equal pictures draw alike, so comparing two says whether to draw and upload again."""
    scores = tuple(Score(side.name, side.score) for side in scene.sides)
    if sheet := scene.sheet:
        return SheetPicture(scores, sheet.lines, sheet.totals, sheet.source)
    board = scene.board
    assert board is not None
    strikes = None if scene.round == TIEBREAK_ROUND else board.strikes
    return BoardPicture(scores, board.slots, strikes, board.pot, scene.multiplier, board.source)


@lru_cache(maxsize=64)
def draw(picture: Picture) -> bytes | None:
    """A PNG, or None for a script that the font lacks. Slow enough to belong in a thread."""
    try:
        return picture.draw()
    except MissingLetters:
        return None
