"""The Host's controls (G4)."""

from bot.games.feud import actions
from bot.games.feud.actions import Verdict
from bot.games.play import Refusal
from bot.language import tr
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.screen import RED, Screen, row
from cogs.feud.controls import FeudControls, LiveFeud
from cogs.feud.presenter import PANEL
from cogs.feud.views.words import control


async def open_panel(press: Press, live: LiveFeud) -> None:
    await live.act(press, actions.HostHere(press.user_id))
    await live.privates.reopen(press, PANEL)


class HostControls(FeudControls):
    @on_press("panel")
    async def on_panel(self, press: Press, game_id: str) -> None:
        await open_panel(press, await self.cog.live(press, game_id))

    @on_press("buzzed")
    async def on_buzzed(self, press: Press, game_id: str, turn: str, side: str) -> None:
        await self._decide(press, game_id, actions.SayBuzzed(press.user_id, int(turn), int(side)))

    @on_press("read")
    async def on_read(self, press: Press, game_id: str, turn: str) -> None:
        await self._decide(press, game_id, actions.DoneReading(press.user_id, int(turn)))

    @on_press("rule")
    async def on_rule(self, press: Press, game_id: str, turn: str, ruling: str) -> None:
        verdict: Verdict = (
            None if ruling == "miss" else "close" if ruling == "close" else int(ruling)
        )
        await self._decide(press, game_id, actions.Rule(press.user_id, int(turn), verdict))

    @on_press("agree")
    async def on_agree(self, press: Press, game_id: str, turn: str, ruling: str) -> None:
        """A route of its own only because no two buttons of a message may share an id."""
        await self.on_rule(press, game_id, turn, ruling)

    @on_press("no-answer")
    async def on_no_answer(self, press: Press, game_id: str, turn: str) -> None:
        await self._decide(press, game_id, actions.GiveUp(press.user_id, int(turn)))

    @on_press("host-choose")
    async def on_choose(self, press: Press, game_id: str, turn: str, choice: str) -> None:
        choose = actions.Choose(press.user_id, int(turn), choice == "play")
        await self._decide(press, game_id, choose)

    @on_press("host-pick")
    async def on_pick(self, press: Press, game_id: str, turn: str, side: str) -> None:
        pick = actions.Pick(press.user_id, int(turn), int(press.values[0]))
        await self._decide(press, game_id, pick)

    @on_press("continue")
    async def on_continue(self, press: Press, game_id: str, turn: str) -> None:
        await self._decide(press, game_id, actions.Continue(press.user_id, int(turn)))

    @on_press("skip")
    async def on_skip(self, press: Press, game_id: str, turn: str) -> None:
        await self._decide(press, game_id, actions.Skip(press.user_id, int(turn)))

    @on_press("undo")
    async def on_undo(self, press: Press, game_id: str, turn: str) -> None:
        await self._decide(press, game_id, actions.Undo(press.user_id, int(turn)))

    async def _decide(self, press: Press, game_id: str, move: actions.Move) -> None:
        live = await self.cog.live(press, game_id)
        try:
            await live.act(press, move)
        except Refusal as refusal:
            if refusal.reason != "stale":
                raise
            await live.privates.redraw(press, PANEL)
            return
        if live.session.over:
            await press.dismiss()
        else:
            # The move may post a message, which would push the panel out of sight.
            await live.privates.reopen(press, PANEL)

    @on_press("hand-over")
    async def on_hand_over(self, press: Press, game_id: str) -> None:
        sure = control(tr("Hand over"), "bot-hosts", game_id, style=RED)
        text = tr("The bot would host the rest of this game, and you couldn't take it back.")
        await press.reply(Screen(text, row(sure)))

    @on_press("bot-hosts")
    async def on_bot_hosts(self, press: Press, game_id: str) -> None:
        live = await self.cog.live(press, game_id)
        await live.act(press, actions.LetBotHost(press.user_id))
        if press.on_private:
            await press.update(tr("The bot is hosting from here on."))
