"""What a player can do. People and computers send the same actions.

`deal` is the game's counter as the player's tray showed it, so that a press meant for earlier
cards or dice is never applied to later ones.
"""

from msgspec import Struct

from bot.games.fanzy.state import Mode
from bot.games.play import Leave, Timeout


class OpenTray(Struct, frozen=True):
    player: int


class Roll(Struct, frozen=True):
    player: int
    deal: int


class Tap(Struct, frozen=True):
    """Set a die aside, or pick it up again."""

    player: int
    deal: int
    die: int


class Aim(Struct, frozen=True):
    """Tell assist which face-up card to go for, by its place in `Game.cards`."""

    player: int
    deal: int
    card: int


class Call(Struct, frozen=True):
    """Fanzy!"""

    player: int
    deal: int


class Pick(Struct, frozen=True):
    """Choose a Playoff's next minigame."""

    player: int
    minigame: Mode


Move = Roll | Tap | Aim | Call
Action = OpenTray | Move | Pick | Leave | Timeout
