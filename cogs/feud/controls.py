"""What the groups of Feud's buttons share."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.games.feud.state import Game
from bot.games.play import Refusal
from bot.language import trn
from bot.services.feud.driver import FeudDriver, Options
from cogs.common.delivery.live_game import LiveGame
from cogs.common.refusals import word
from cogs.common.screens.text import listed
from cogs.common.shell.game_cog import GameCog
from cogs.feud.views.words import quoted

LiveFeud = LiveGame[Options, Game]


class FeudControls:
    """Its `on_press` methods are routes under `feud`."""

    def __init__(self, cog: GameCog[Options, Game], driver: FeudDriver) -> None:
        self.cog, self.driver = cog, driver
        cog.bot.router.add_marked(self, cog.driver.name)


def in_play(live: LiveFeud) -> Game:
    if live.session.over:
        raise Refusal("feud.over")
    if live.room.game is None:
        raise Refusal("common.not_started")
    return live.room.game


@contextmanager
def quoting(*guesses: str) -> Iterator[None]:
    """A form closes when it is sent, so a refusal gives back what was typed in it."""
    try:
        yield
    except Refusal as refusal:
        typed = [quoted(guess) for guess in guesses if guess]
        if not typed:
            raise
        unplayed = trn(
            "You typed {guesses}, which wasn't played.",
            "You typed {guesses}, which wasn't played.",
            len(typed),
            guesses=listed(typed),
        )
        message = f"{word(refusal)}\n{unplayed}"
        raise Refusal(refusal.reason, message) from refusal
