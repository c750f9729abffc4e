"""The board and the Fast Money sheet as pictures, drawn from what everybody may see."""

import threading
from functools import lru_cache

from bot.games.feud.scene import Scene
from bot.games.feud.state import TIEBREAK_ROUND
from bot.language import trc
from cogs.common.screens.sources import shown_source
from cogs.feud.pictures.board import BoardPicture
from cogs.feud.pictures.sheet import SheetPicture
from cogs.feud.pictures.stage import Score
from cogs.feud.team_names import shown_team
from cogs.pictures.lettering import can_write

Picture = BoardPicture | SheetPicture

# Pictures share their palette and strips. Pillow changes a palette as it uses it, and two threads
# doing so at once can crash the process.
_drawing = threading.Lock()


def picture_of(scene: Scene) -> Picture | None:
    """None for a script that the font lacks."""
    picture = _picture(scene)
    # The question counts too, or a board in such a script would change form at its first answer.
    texts = [
        scene.question or "",
        picture.source,
        picture.caption,
        *(score.name for score in picture.scores),
    ]
    return picture if all(map(can_write, texts + picture.texts)) else None


@lru_cache(maxsize=64)
def draw(picture: Picture) -> bytes:
    """A PNG. It takes milliseconds, so call it in a thread."""
    with _drawing:
        return picture.draw()


def _picture(scene: Scene) -> Picture:
    """With its words translated already, so that it is the whole key of what is drawn."""
    scores = tuple(
        Score(shown_team(n, side.name), side.score) for n, side in enumerate(scene.sides)
    )
    if sheet := scene.sheet:
        caption = trc("on the board's picture", "FAST MONEY")
        return SheetPicture(scores, sheet.lines, sheet.totals, shown_source(sheet.source), caption)
    board = scene.board
    assert board is not None
    strikes, caption = None, trc("on the board's picture", "TIEBREAK")
    # Translators: between the two teams' scores, in the tiebreak.
    pot = trc("on the board's picture", "VS")
    if scene.round != TIEBREAK_ROUND:
        strikes, pot = board.strikes, str(board.pot)
        caption = trc("on the board's picture", "POT")
        caption += f" ×{scene.multiplier}" * (scene.multiplier > 1)
    return BoardPicture(scores, board.slots, strikes, pot, caption, shown_source(board.source))
