"""An onlooker's controls: playing along (P4), and asking for a seat (G2)."""

from bot.games.feud import audience
from bot.games.feud.actions import AskToJoin
from bot.games.feud.scene import scene
from bot.language import tr
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.text import plain
from cogs.feud.controls import FeudControls, LiveFeud, in_play, quoting
from cogs.feud.presenter import ALONG
from cogs.feud.views import words
from cogs.feud.views.audience import along_form


class OnlookerControls(FeudControls):
    @on_press("along")
    async def on_along(self, press: Press, game_id: str) -> None:
        live = await self.cog.live(press, game_id)
        game = in_play(live)
        if left := audience.guesses_left(game, press.user_id):
            await press.form(along_form(game_id, game.card, scene(game), left))
        else:
            await live.privates.open(press, ALONG)

    @on_press("alongside")
    async def on_guesses(self, press: Press, game_id: str, card: str) -> None:
        texts = [text for text in map(plain, press.fields.values()) if text]
        with quoting(*texts):
            live = await self.cog.live(press, game_id)
            guesses = await self.driver.along(
                press.guild_id, in_play(live), press.user_id, press.name, int(card), texts
            )
            await live.act(press, guesses)
        await live.privates.open(press, ALONG)

    @on_press("latecomer")
    async def on_latecomer(self, press: Press, game_id: str) -> None:
        await ask_to_join(press, await self.cog.live(press, game_id))


async def ask_to_join(press: Press, live: LiveFeud) -> None:
    await live.act(press, AskToJoin(press.user_id, press.name))
    game = in_play(live)
    side = game.side_of(press.user_id)
    if side is None:
        await press.reply(
            tr("You'll get a seat at the next break. **Leave** if you change your mind.")
        )
    else:
        await press.reply(
            tr("You're in, on {team}.", team=words.team_name(side, game.teams[side].name))
        )
