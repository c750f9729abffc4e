"""What the groups of Feud's buttons share."""

from bot.games.feud.state import Game
from bot.games.play import Refusal
from bot.services.feud import Options
from cogs.common.game_cog import GameCog
from cogs.common.press import Press
from cogs.common.stage import Stage

FeudStage = Stage[Options, Game]


class Controls:
    """Its `on_press` methods are routes under `feud`."""

    def __init__(self, cog: GameCog[Options, Game]) -> None:
        self.cog = cog
        cog.bot.router.add_marked(self, cog.driver.name)


def in_play(stage: FeudStage) -> Game:
    if stage.session.over:
        raise Refusal("over", "That game is over. Start another with `/feud start`.")
    if stage.room.game is None:
        raise Refusal("not_started", "The game hasn't started yet. Press **Start** first.")
    return stage.room.game


async def show_private(press: Press, stage: FeudStage, kind: str) -> None:
    """Redraw the private screen that was pressed, or open one if the press was in public."""
    if press.on_private:
        await stage.privates.redraw(press, kind)
    else:
        await stage.privates.open(press, kind)
