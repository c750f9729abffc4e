"""The players' controls."""

from bot.games.feud import moves
from bot.games.feud.actions import Buzz, Choose, GiveUp, Pick
from bot.games.feud.scene import huddle, scene
from bot.games.feud.state import Game, Phase
from bot.games.play import Refusal
from bot.services.feud.driver import Typed
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.text import plain
from cogs.feud.controls import FeudControls, LiveFeud, in_play, quoting
from cogs.feud.presenter import HUDDLE
from cogs.feud.views.answer import answer_form


class PlayerControls(FeudControls):
    @on_press("buzz")
    async def on_buzz(self, press: Press, game_id: str, turn: str) -> None:
        live = await self.cog.live(press, game_id)
        try:
            await live.act(press, Buzz(press.user_id, int(turn)))
        except Refusal:
            if not _has_the_buzzer(live.room.game, press.user_id, int(turn)):
                raise
        game = in_play(live)
        # Under a Host the answer may well be spoken, and a form would be in the way.
        if game.is_hosted or press.answered:
            await live.redraw(press)
        else:
            await _open_form(press, game_id, game, suggestion=False)

    @on_press("answer")
    async def on_answer(self, press: Press, game_id: str, turn: str) -> None:
        game = await self._may_answer(press, game_id, turn)
        await _open_form(press, game_id, game, suggestion=press.user_id not in game.up)

    @on_press("suggest")
    async def on_suggest(self, press: Press, game_id: str, turn: str) -> None:
        game = await self._may_answer(press, game_id, turn)
        await _open_form(press, game_id, game, suggestion=True)

    async def _may_answer(self, press: Press, game_id: str, turn: str) -> Game:
        game = in_play(await self.cog.live(press, game_id))
        moves.check_may_answer(game, press.user_id, int(turn))
        return game

    @on_press("answered")
    async def on_answered(self, press: Press, game_id: str, turn: str) -> None:
        guess = Typed(press.user_id, int(turn), plain(press.fields["guess"]))
        with quoting(guess.text):
            await self.cog.act_and_redraw(press, game_id, guess)

    @on_press("suggested")
    async def on_suggested(self, press: Press, game_id: str, turn: str) -> None:
        with quoting(press.fields["guess"]):
            live = await self.cog.live(press, game_id)
            await suggest(press, live, int(turn), press.fields["guess"])

    @on_press("huddle")
    async def on_huddle(self, press: Press, game_id: str) -> None:
        live = await self.cog.live(press, game_id)
        huddle(in_play(live), press.user_id)  # refuses all but the stealing team
        await live.privates.open(press, HUDDLE)

    @on_press("adopt")
    async def on_adopt(self, press: Press, game_id: str, turn: str) -> None:
        live = await self.cog.live(press, game_id)
        await live.act(press, Typed(press.user_id, int(turn), press.values[0]))
        await live.privates.redraw(press, HUDDLE)

    @on_press("stumped")
    async def on_stumped(self, press: Press, game_id: str, turn: str) -> None:
        await self.cog.act_and_redraw(press, game_id, GiveUp(press.user_id, int(turn)))

    @on_press("choose")
    async def on_choose(self, press: Press, game_id: str, turn: str, choice: str) -> None:
        choose = Choose(press.user_id, int(turn), choice == "play")
        await self.cog.act_and_redraw(press, game_id, choose)

    @on_press("pick")
    async def on_pick(self, press: Press, game_id: str, turn: str, side: str) -> None:
        pick = Pick(press.user_id, int(turn), int(press.values[0]))
        await self.cog.act_and_redraw(press, game_id, pick)


async def suggest(press: Press, live: LiveFeud, turn: int, text: str) -> None:
    await live.act(press, Typed(press.user_id, turn, plain(text), suggestion=True))
    await live.privates.redraw(press, HUDDLE)


def _has_the_buzzer(game: Game | None, player: int, turn: int) -> bool:
    """So that a second tap does what the first did."""
    if game is None or game.play.phase is not Phase.FACE_OFF:
        return False
    return game.turn == turn + 1 and game.up == [player]


async def _open_form(press: Press, game_id: str, game: Game, *, suggestion: bool) -> None:
    ideas = huddle(game, press.user_id) if game.play.phase is Phase.STEAL else []
    await press.form(answer_form(game_id, scene(game), ideas, suggestion=suggestion))
