"""What both parties' commands and buttons share."""

from bot.games.party.state import P
from bot.games.play import Seat
from bot.sessions.room import O
from cogs.common.delivery.live_game import LiveGame
from cogs.common.delivery.presenter import OWN
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.shell.game_shell import GameShell


class PartyShell(GameShell[O, P]):
    @on_press("place")
    async def on_place(self, press: Press, game_id: str) -> None:
        await (await self.live(press, game_id)).privates.open(press, OWN)


def seat_of(press: Press) -> Seat:
    return Seat(press.user_id, press.name)


def party_of(live: LiveGame[O, P]) -> P:
    assert live.room.game is not None  # a party is dealt as it opens
    return live.room.game
