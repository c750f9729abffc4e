"""/fanzy and its buttons."""

from contextlib import suppress
from functools import partial

from discord import Interaction, app_commands
from discord.ext import commands

from bot.games.fanzy import calls
from bot.games.fanzy.actions import Aim, Call, Move, OpenTray, Pick
from bot.games.fanzy.dice import FOOTBALL
from bot.games.fanzy.state import Game, Mode
from bot.games.play import Refusal
from bot.services.fanzy import decks
from bot.services.fanzy.driver import FanzyDriver, Options
from bot.storage.cards import face_emoji
from cogs.common.client import Tailgate
from cogs.common.delivery.live_game import LiveGame
from cogs.common.delivery.presenter import OWN
from cogs.common.presses.press import Press
from cogs.common.presses.router import on_press
from cogs.common.screens.screen import Screen
from cogs.common.shell.game_cog import GameCog
from cogs.fanzy import guide, hints, suggestions
from cogs.fanzy.emoji import Tiles
from cogs.fanzy.practice import PracticeShell
from cogs.fanzy.presenter import FanzyPresenter
from cogs.fanzy.tray import game_over
from cogs.fanzy.tray_shell import TrayShell


class FanzyCog(
    GameCog[Options, Game],
    TrayShell[Options, Game],
    name="fanzy",
    description="A real-time dice race",
):
    def __init__(self, bot: Tailgate) -> None:
        self._tiles = Tiles.of(bot)
        super().__init__(bot, FanzyDriver(bot.db), FanzyPresenter(self._tiles), guide.rules)
        self._practice = PracticeShell(bot)
        bot.every(3600, partial(self._tiles.upload, bot))  # for those that failed or were deleted

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self.bot.spawn(self._tiles.upload(self.bot))

    @app_commands.command(description="Start a game of Fanzy, or reopen your dice")
    @app_commands.describe(
        mode="Which minigame to play",
        assist="Set matching dice aside for everyone",
        deck="Which Challenge Cards to play with",
        dice=suggestions.ABOUT_DICE,
    )
    @app_commands.autocomplete(deck=suggestions.deck, dice=suggestions.dice)
    @app_commands.choices(mode=[app_commands.Choice(name=m.label, value=m.value) for m in Mode])
    async def start(
        self,
        interaction: Interaction,
        mode: str | None = None,
        assist: bool | None = None,
        deck: str | None = None,
        dice: str | None = None,
    ) -> None:
        press = Press.of(interaction)
        session = self.bot.sessions.in_channel(press.channel_id)
        game = session and session.state.game
        if isinstance(game, Game) and any(person.id == press.user_id for person in game.people):
            await self._open_tray(press, self.live_here(press))
            return
        usual = await self.driver.usual(press.guild_id)
        dice, deck = await decks.dice_and_deck(self.bot.db, press.guild_id, dice, deck)
        assist = usual["assist"] if assist is None else assist
        await self.open_lobby(press, Options(Mode(mode or usual["mode"]), assist, deck, dice=dice))

    @app_commands.command(description="Learn Fanzy on one easy card, in private and with no clock")
    async def practice(self, interaction: Interaction) -> None:
        press = Press.of(interaction)
        await self._practice.open(press, await decks.dice_for(self.bot.db, press.guild_id, None))

    @on_press("how")
    async def on_how_to_play(self, press: Press, game_id: str = "") -> None:
        await self._practice.open(press, (await self.live(press, game_id)).room.options.dice)

    @app_commands.command(description="Leave this channel's game of Fanzy")
    async def leave(self, interaction: Interaction) -> None:
        await self.leave_here(Press.of(interaction))

    @app_commands.command(description="Stop this channel's game of Fanzy (starter or moderator)")
    async def stop(self, interaction: Interaction) -> None:
        await self.stop_here(Press.of(interaction))

    @app_commands.command(description="How to play Fanzy")
    async def rules(self, interaction: Interaction) -> None:
        await self.on_rules(Press.of(interaction))

    @app_commands.command(description="See a deck's Challenge Cards, and how hard each is")
    @app_commands.describe(deck="Which deck to look through", dice=suggestions.ABOUT_DICE)
    @app_commands.autocomplete(deck=suggestions.deck, dice=suggestions.dice)
    async def cards(
        self, interaction: Interaction, deck: str | None = None, dice: str | None = None
    ) -> None:
        press = Press.of(interaction)
        dice = await decks.dice_for(self.bot.db, press.guild_id, dice, deck)
        await press.reply(await self._deck_page(press.guild_id, dice, deck, 0))

    @on_press("cards")
    async def on_cards(self, press: Press, deck: str, page: str, dice: str = FOOTBALL) -> None:
        await press.update(await self._deck_page(press.guild_id, dice, deck, int(page)))

    async def _deck_page(self, guild_id: int, dice: str, deck: str | None, page: int) -> Screen:
        cards = (await decks.deck_for(self.bot.db, guild_id, deck, dice)).cards
        draw = partial(guide.deck_page, decks.deck_value(deck, dice), cards, page)
        return self._tiles.screen(draw, dice, await face_emoji(self.bot.db, guild_id, dice))

    @on_press("tray")
    async def on_tray(self, press: Press, game_id: str) -> None:
        await self._open_tray(press, await self.live(press, game_id))

    async def _open_tray(self, press: Press, live: LiveGame[Options, Game]) -> None:
        await live.act(press, OpenTray(press.user_id))
        await live.privates.open(press, OWN)

    @on_press("aim")
    async def on_aim(self, press: Press, game_id: str, deal: str) -> None:
        await self.move(press, game_id, Aim(press.user_id, int(deal), int(press.values[0])))

    def too_late(self, game: Game, move: Move, press: Press) -> Screen | None:
        """A true call is told that it came second, though the game can no longer change."""
        if isinstance(move, Call) and (beaten := calls.came_second(game, move, press.stamp)):
            player = game.player(move.player)
            return game_over(player, hints.second(game, player, player.beaten or beaten))
        return None

    @on_press("pick")
    async def on_pick(self, press: Press, game_id: str, minigame: str, place: str) -> None:
        pick = Pick(press.user_id, Mode(minigame))
        if place != "tray":
            await self.act_and_redraw(press, game_id, pick)
            return
        live = await self.live(press, game_id)
        with suppress(Refusal):
            await live.act(press, pick)
        await live.privates.redraw(press, OWN)
