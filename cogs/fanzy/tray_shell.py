"""The presses on a tray's dice, which a game, a party and the daily all take in the same way."""

import asyncio

from bot.games.fanzy.actions import Call, Move, Roll, Tap
from bot.games.play import Refusal
from bot.sessions.room import G, O
from cogs.common.delivery.presenter import OWN
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.screen import Screen
from cogs.common.shell.game_shell import GameShell


class TrayShell(GameShell[O, G]):
    def too_late(self, game: G, move: Move, press: Press) -> Screen | None:
        """What to show in place of the tray, for a move that arrives once the game is over."""
        return None

    @on_press("roll")
    async def on_roll(self, press: Press, game_id: str, deal: str) -> None:
        await self.move(press, game_id, Roll(press.user_id, int(deal)))

    @on_press("tap")
    async def on_tap(self, press: Press, game_id: str, deal: str, die: str) -> None:
        await self.move(press, game_id, Tap(press.user_id, int(deal), int(die)))

    @on_press("call")
    async def on_call(self, press: Press, game_id: str, deal: str) -> None:
        await self.move(press, game_id, Call(press.user_id, int(deal)))

    async def move(self, press: Press, game_id: str, move: Move) -> None:
        """A move that is refused needs no reply: the redrawn tray says what to do."""
        live = await self.live(press, game_id)
        while True:
            try:
                await live.act(press, move)
            except Refusal as refusal:
                if refusal.reason == "too_soon":
                    await asyncio.sleep(refusal.values["until"] - self.bot.now())
                    continue
                game = live.room.game
                if game and refusal.reason == "over" and (late := self.too_late(game, move, press)):
                    await press.update(late)
                    return
            break
        await live.privates.redraw(press, OWN)
