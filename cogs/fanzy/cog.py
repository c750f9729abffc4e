"""/fanzy and its buttons."""

import asyncio
from contextlib import suppress

from discord import Interaction, app_commands

from bot.games.fanzy import game as fanzy
from bot.games.fanzy.actions import Aim, Call, Move, OpenTray, Pick, Roll, Tap
from bot.games.fanzy.state import Game, Mode
from bot.games.play import Refusal
from bot.services import decks
from bot.services.fanzy import FanzyDriver, Options
from bot.storage import server_settings
from cogs.common.client import Tailgate
from cogs.common.game_cog import GameCog
from cogs.common.press import Press
from cogs.common.router import on_press
from cogs.common.screen import Screen
from cogs.common.stage import Stage
from cogs.fanzy import guide
from cogs.fanzy.faces import server_emoji
from cogs.fanzy.presenter import FanzyPresenter

TRAY = "tray"


class FanzyCog(GameCog[Options, Game], name="fanzy", description="A real-time dice race"):
    def __init__(self, bot: Tailgate) -> None:
        super().__init__(bot, FanzyDriver(bot.db), FanzyPresenter(), guide.RULES)

    @app_commands.command(description="Start a game of Fanzy, or reopen your dice")
    @app_commands.describe(
        mode="Which minigame to play",
        assist="Set matching dice aside for everyone",
        deck="Which Challenge Cards to play with",
    )
    @app_commands.choices(mode=[app_commands.Choice(name=m.label, value=m.value) for m in Mode])
    async def start(
        self,
        interaction: Interaction,
        mode: str | None = None,
        assist: bool | None = None,
        deck: str | None = None,
    ) -> None:
        press = Press.of(interaction)
        session = self.bot.sessions.in_channel(press.channel_id)
        game = session and session.state.game
        if isinstance(game, Game) and any(person.id == press.user_id for person in game.people):
            await self._open_tray(press, self.stage_here(press))
            return
        usual = await server_settings.load(self.bot.db, press.guild_id)
        options = Options(
            Mode(mode or usual.mode),
            usual.assist if assist is None else assist,
            deck or await self._usual_deck(press.guild_id, usual.deck),
        )
        await self.open_lobby(press, options)

    async def _usual_deck(self, guild_id: int, deck: str) -> str | None:
        """The server's default, unless its own cards have all been removed since."""
        return deck if deck in dict(await decks.deck_choices(self.bot.db, guild_id)) else None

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
    @app_commands.describe(deck="Which deck to look through")
    async def cards(self, interaction: Interaction, deck: str | None = None) -> None:
        press = Press.of(interaction)
        await press.reply(await self._deck_page(press.guild_id, deck, 0))

    @on_press("cards")
    async def on_cards(self, press: Press, deck: str, page: str) -> None:
        await press.update(await self._deck_page(press.guild_id, deck, int(page)))

    async def _deck_page(self, guild_id: int, deck: str | None, page: int) -> Screen:
        cards = (await decks.deck_for(self.bot.db, guild_id, deck)).cards
        emoji = server_emoji(await decks.face_emoji(self.bot.db, guild_id))
        return guide.deck_page(decks.deck_label(deck), cards, page, emoji)

    @start.autocomplete("deck")
    @cards.autocomplete("deck")
    async def suggest_decks(
        self, interaction: Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        choices = await decks.deck_choices(self.bot.db, interaction.guild_id or 0)
        return [
            app_commands.Choice(name=label, value=value)
            for value, label in choices
            if typed.casefold() in label.casefold()
        ]

    @on_press("tray")
    async def on_tray(self, press: Press, game_id: str) -> None:
        await self._open_tray(press, await self.stage(press, game_id))

    async def _open_tray(self, press: Press, stage: Stage[Options, Game]) -> None:
        await stage.act(press, OpenTray(press.user_id))
        await stage.privates.open(press, TRAY)

    @on_press("roll")
    async def on_roll(self, press: Press, game_id: str, deal: str) -> None:
        await self._move(press, game_id, Roll(press.user_id, int(deal)))

    @on_press("tap")
    async def on_tap(self, press: Press, game_id: str, deal: str, die: str) -> None:
        await self._move(press, game_id, Tap(press.user_id, int(deal), int(die)))

    @on_press("aim")
    async def on_aim(self, press: Press, game_id: str, deal: str) -> None:
        await self._move(press, game_id, Aim(press.user_id, int(deal), int(press.values[0])))

    @on_press("call")
    async def on_call(self, press: Press, game_id: str, deal: str) -> None:
        await self._move(press, game_id, Call(press.user_id, int(deal)))

    async def _move(self, press: Press, game_id: str, move: Move) -> None:
        """A move that is refused needs no reply: the redrawn tray says what to do."""
        stage = await self.stage(press, game_id)
        while True:
            try:
                await stage.act(press, move)
            except Refusal as refusal:
                if refusal.reason == "too_soon" and (game := stage.room.game):
                    await asyncio.sleep(fanzy.next_roll_at(game, move.player) - self.bot.now())
                    continue
            break
        await stage.privates.redraw(press, TRAY)

    @on_press("pick")
    async def on_pick(self, press: Press, game_id: str, minigame: str, place: str) -> None:
        pick = Pick(press.user_id, Mode(minigame))
        if place != TRAY:
            await self.act_and_redraw(press, game_id, pick)
            return
        stage = await self.stage(press, game_id)
        with suppress(Refusal):
            await stage.act(press, pick)
        await stage.privates.redraw(press, TRAY)
